// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <map>

namespace bgl_wcgcn::io::detail {
namespace {

class graphml_parser {
public:
    graphml_parser(const input_file& file, const read_options& options)
        : file_(&file), graph_(file, options)
    {
    }

    graph_file parse() &&
    {
        // pugixml expands no entity of a document's own, and opens no other file.
        pugi::xml_document document;
        const auto result = document.load_buffer(file_->bytes.data(), file_->bytes.size(),
                                                 pugi::parse_default, pugi::encoding_utf8);
        if (result.status == pugi::status_out_of_memory)
            throw std::bad_alloc();
        if (!result)
            file_->fail_at(at(result.offset),
                           "not well-formed XML: " + lower_case(result.description()) +
                               "; mend it, or export it again");

        const pugi::xml_node root = document.child("graphml");
        for (const pugi::xml_node key : root.children("key"))
            declare_key(key);
        const pugi::xml_node graph = root.child("graph");
        if (const pugi::xml_node second = graph.next_sibling("graph"))
            file_->fail_at(at(second), "a second graph starts here; keep one in a file");
        parse_graph_element(graph, 1);
        return std::move(graph_).finish("GraphML");
    }

private:
    const char* at(std::ptrdiff_t offset) const
    {
        return file_->bytes.data() +
               std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(file_->bytes));
    }

    const char* at(pugi::xml_node element) const { return at(element.offset_debug()); }

    void declare_key(pugi::xml_node key)
    {
        const std::string_view name =
            key.attribute("attr.name").as_string(key.attribute("id").value());
        const std::string_view domain = key.attribute("for").as_string("all");
        names_[key.attribute("id").value()] = name;
        if (const pugi::xml_node fallback = key.child("default")) {
            if (domain == "node" || domain == "all")
                node_defaults_.emplace_back(name, fallback.text().get());
            if ((domain == "edge" || domain == "all") && graph_.is_weight(name))
                default_weight_ = fallback.text().get();
        }
    }

    std::string_view name_of_data(pugi::xml_node data) const
    {
        const std::string_view key = data.attribute("key").value();
        const auto found = names_.find(key);
        return found == names_.end() ? key : found->second;
    }

    void parse_graph_element(pugi::xml_node graph, std::size_t depth)
    {
        if (depth > limits::nesting)
            file_->fail_at(at(graph), "graphs are nested beyond the limit of " +
                                          std::to_string(limits::nesting));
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
            for (const pugi::xml_node inner : element.children("graph"))
                parse_graph_element(inner, depth + 1);
        }
    }

    void parse_node(pugi::xml_node node)
    {
        const std::uint32_t vertex = graph_.declare(node.attribute("id").value(), at(node));
        for (const auto& [name, value] : node_defaults_)
            graph_.set(vertex, name, value);
        for (const pugi::xml_node data : node.children("data"))
            graph_.set(vertex, name_of_data(data), data.text().get());
    }

    void parse_edge(pugi::xml_node edge, bool directed)
    {
        const std::uint32_t source = graph_.mention(edge.attribute("source").value(), at(edge));
        const std::uint32_t target = graph_.mention(edge.attribute("target").value(), at(edge));
        std::optional<std::string_view> weight = default_weight_;
        for (const pugi::xml_node data : edge.children("data")) {
            if (graph_.is_weight(name_of_data(data)))
                weight = data.text().get();
        }
        graph_.add_edge(source, target, edge.attribute("directed").as_bool(directed), weight,
                        at(edge));
    }

    const input_file* file_;
    graph_builder graph_;
    std::map<std::string_view, std::string_view> names_;
    std::vector<std::pair<std::string_view, std::string_view>> node_defaults_;
    std::optional<std::string_view> default_weight_;
};

} // namespace

graph_file parse_graphml(const input_file& file, const read_options& options)
{
    return graphml_parser(file, options).parse();
}

std::string without_entities(std::string_view text)
{
    if (text.find('&') == std::string_view::npos)
        return std::string(text);
    pugi::xml_document document;
    document.load_string(("<a b=\"" + std::string(text) + "\"/>").c_str(), pugi::parse_escapes);
    return document.first_child().first_attribute().value();
}

} // namespace bgl_wcgcn::io::detail
