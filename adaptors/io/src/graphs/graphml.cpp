// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/xml.hpp>

#include <map>

namespace bgl_wcgcn::io::detail {
namespace {

class graphml_parser {
public:
    graphml_parser(const input_file& file, const read_options& options)
        : file_(&file), graph_(file, options)
    {
    }

    graph_file parse(pugi::xml_node root) &&
    {
        for (const pugi::xml_node key : root.children("key"))
            declare_key(key);
        parse_graph_element(root.child("graph"), 1);
        return std::move(graph_).finish("GraphML");
    }

private:
    using value_list = std::vector<std::pair<declared_attribute, std::string>>;

    const char* at(pugi::xml_node element) const { return position_of(element, *file_); }

    void declare_key(pugi::xml_node key)
    {
        const char* const id = key.attribute("id").value();
        const declared_attribute declared(key.attribute("attr.name").as_string(id),
                                          key.attribute("attr.type").value());
        keys_.insert_or_assign(id, declared);
        const std::string_view domain = key.attribute("for").as_string("all");
        if (const pugi::xml_node fallback = key.child("default")) {
            if (domain == "node" || domain == "all")
                node_defaults_.emplace_back(declared, declared.plain(text_of(fallback)));
            if (domain == "edge" || domain == "all")
                edge_defaults_.emplace_back(declared, declared.plain(text_of(fallback)));
        }
    }

    /// yEd keeps a label within the elements that say how to draw its owner. Other drawings go.
    value_list values_of(pugi::xml_node owner, value_list values)
    {
        graph_.spend(values.size() * sizeof(value_list::value_type));
        const auto is_element = [](pugi::xml_node node) {
            return node.type() == pugi::node_element;
        };
        const auto is_label = [](pugi::xml_node node) {
            const std::string_view name = node.name();
            return (name.ends_with(":NodeLabel") || name.ends_with(":EdgeLabel")) &&
                   node.attribute("hasText").as_bool(true);
        };
        for (const pugi::xml_node data : owner.children("data")) {
            const char* const id = data.attribute("key").value();
            const declared_attribute& key = keys_.try_emplace(id, id, "").first->second;
            if (data.find_child(is_element).empty()) {
                values.emplace_back(key, key.plain(text_of(data)));
            } else if (const pugi::xml_node label = data.find_node(is_label)) {
                const declared_attribute drawn("label", "string");
                values.emplace(values.begin(), drawn, drawn.plain(text_of(label)));
            }
        }
        return values;
    }

    void parse_graph_element(pugi::xml_node graph, std::size_t depth)
    {
        check_graph_element(graph, depth, *file_);
        const bool directed =
            std::string_view(graph.attribute("edgedefault").value()) == "directed";
        for (const pugi::xml_node element : graph.children()) {
            const std::string_view kind = element.name();
            if (kind == "node")
                parse_node(element);
            else if (kind == "edge")
                parse_edge(element, directed);
            else if (kind == "hyperedge")
                file_->fail_at(at(element), "hyperedges are not read; write each as plain edges");
            else if (kind == "locator")
                file_->fail_at(at(element),
                               "a graph that lies in another file is not read; write it here");
            for (const pugi::xml_node inner : element.children("graph"))
                parse_graph_element(inner, depth + 1);
        }
    }

    void parse_node(pugi::xml_node node)
    {
        const std::uint32_t vertex = graph_.declare(node.attribute("id").value(), at(node));
        for (const auto& [key, value] : values_of(node, node_defaults_))
            graph_.set(vertex, key.name, value, key.type);
    }

    void parse_edge(pugi::xml_node edge, bool directed)
    {
        const std::uint32_t source = graph_.mention(edge.attribute("source").value(), at(edge));
        const std::uint32_t target = graph_.mention(edge.attribute("target").value(), at(edge));
        const value_list values = values_of(edge, edge_defaults_);
        std::optional<std::string_view> weight;
        for (const auto& [key, value] : values)
            weight = graph_.is_weight(key.name) ? std::optional<std::string_view>(value) : weight;
        graph_.add_edge(source, target, edge.attribute("directed").as_bool(directed), weight,
                        at(edge));
        for (const auto& [key, value] : values)
            graph_.set_on_edge(key.name, value, key.type);
    }

    const input_file* file_;
    graph_builder graph_;
    std::map<std::string_view, declared_attribute> keys_;
    value_list node_defaults_;
    value_list edge_defaults_;
};

} // namespace

graph_file parse_graphml(pugi::xml_node root, const input_file& file, const read_options& options)
{
    return graphml_parser(file, options).parse(root);
}

} // namespace bgl_wcgcn::io::detail
