// SPDX-License-Identifier: BSL-1.0

// Gephi's GEXF, versions 1.1 to 1.3. A dynamic graph is read as all that it ever holds.

#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/xml.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <map>

namespace bgl_wcgcn::io::detail {
namespace {

class gexf_parser {
public:
    gexf_parser(const input_file& file, const read_options& options)
        : file_(&file), graph_(file, options)
    {
    }

    graph_file parse(pugi::xml_node graph) &&
    {
        directed_ = std::string_view(graph.attribute("defaultedgetype").value()) == "directed";
        for (const pugi::xml_node list : graph.children("attributes"))
            declare(list);
        parse_contents(graph, 1);
        return std::move(graph_).finish("GEXF");
    }

private:
    struct column {
        declared_attribute declared;
        std::optional<std::string> value;
    };

    using column_map = std::map<std::string_view, column>; ///< By id.

    const char* at(pugi::xml_node element) const { return position_of(element, *file_); }

    void declare(pugi::xml_node list)
    {
        column_map& columns =
            std::string_view(list.attribute("class").value()) == "edge" ? of_edges_ : of_nodes_;
        for (const pugi::xml_node each : list.children("attribute")) {
            const char* const id = each.attribute("id").value();
            column added{{each.attribute("title").as_string(id), each.attribute("type").value()},
                         {}};
            if (const pugi::xml_node fallback = each.child("default"))
                added.value = added.declared.plain(text_of(fallback));
            columns.insert_or_assign(id, std::move(added));
        }
    }

    std::vector<column> values_of(pugi::xml_node owner, const column_map& columns)
    {
        graph_.spend(columns.size());
        std::map<std::string_view, std::string_view> given;
        for (const pugi::xml_node each : owner.child("attvalues").children("attvalue")) {
            const std::string_view id =
                each.attribute("for").as_string(each.attribute("id").value());
            const std::string_view value = each.attribute("value").value();
            if (!columns.contains(id))
                file_->fail_at(at(each), "the attribute " + in_quotes(id) +
                                             " is not declared; add it to <attributes>");
            if (given.try_emplace(id, value).first->second != value)
                file_->fail_at(at(each),
                               "the attribute " + in_quotes(columns.at(id).declared.name) +
                                   " changes over time; export one moment, or a timed edge list");
        }
        std::vector<column> values;
        if (const pugi::xml_attribute label = owner.attribute("label"))
            values.push_back({{"label", "string"}, label.value()});
        for (const auto& [id, each] : columns) {
            if (const auto own = given.find(id); own != given.end())
                values.push_back({each.declared, each.declared.plain(own->second)});
            else if (each.value)
                values.push_back(each);
        }
        return values;
    }

    /// A node may hold others, which become vertices like it.
    void parse_contents(pugi::xml_node holder, std::size_t depth)
    {
        check_graph_element(holder, depth, *file_);
        for (const pugi::xml_node list : holder.children()) {
            for (const pugi::xml_node node : list.children("node")) {
                const std::uint32_t vertex = graph_.declare(node.attribute("id").value(), at(node));
                for (const auto& [declared, value] : values_of(node, of_nodes_))
                    graph_.set(vertex, declared.name, *value, declared.type);
                parse_contents(node, depth + 1);
            }
            for (const pugi::xml_node edge : list.children("edge"))
                parse_edge(edge);
        }
    }

    void parse_edge(pugi::xml_node edge)
    {
        const std::uint32_t source = graph_.mention(edge.attribute("source").value(), at(edge));
        const std::uint32_t target = graph_.mention(edge.attribute("target").value(), at(edge));
        std::vector<column> values = values_of(edge, of_edges_);
        if (const pugi::xml_attribute own = edge.attribute("weight"))
            values.push_back({{"weight", "double"}, own.value()});
        std::optional<std::string_view> weight;
        for (const auto& [declared, value] : values)
            weight =
                graph_.is_weight(declared.name) ? std::optional<std::string_view>(*value) : weight;
        const std::string_view kind = edge.attribute("type").as_string(directed_ ? "directed" : "");
        graph_.add_edge(source, target, kind == "directed", weight, at(edge));
        for (const auto& [declared, value] : values)
            graph_.set_on_edge(declared.name, *value, declared.type);
    }

    const input_file* file_;
    graph_builder graph_;
    column_map of_nodes_;
    column_map of_edges_;
    bool directed_ = false;
};

} // namespace

graph_file parse_gexf(pugi::xml_node root, const input_file& file, const read_options& options)
{
    return gexf_parser(file, options).parse(root.child("graph"));
}

} // namespace bgl_wcgcn::io::detail
