// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/adaptors/io/write_graphml.hpp>

#include <algorithm>

namespace bgl_wcgcn::io {
namespace {

std::string xml_text(std::string_view text)
{
    std::string escaped;
    for (const char c : text) {
        if (std::string_view("&<>\"\t\n\r").find(c) != std::string_view::npos)
            escaped += "&#" + std::to_string(c) + ';';
        else if (static_cast<unsigned char>(c) >= ' ')
            escaped += c;
        else
            throw std::invalid_argument("GraphML cannot hold the control character in " +
                                        in_quotes(text) + "; remove it, or write a table");
    }
    return escaped;
}

const char* graphml_type(const vertex_attribute& attribute)
{
    const auto all = [&](auto convert) {
        return std::ranges::all_of(attribute.values,
                                   [&](auto& entry) { return convert(entry.second).has_value(); });
    };
    if (attribute.name == "community" || attribute.name == "label")
        return "string";
    return all(to_number<int>) ? "int" : all(to_number<double>) ? "double" : "string";
}

void write_nodes(output_file& file, const graph_file& graph)
{
    std::vector<std::string> data(graph.ids.size());
    for (std::size_t key = 0; key < graph.attributes.size(); ++key) {
        for (const auto& [vertex, value] : graph.attributes[key].values)
            data[vertex] +=
                "<data key=\"d" + std::to_string(key) + "\">" + xml_text(value) + "</data>";
    }
    for (std::size_t vertex = 0; vertex < data.size(); ++vertex)
        file.write("    <node id=\"" + xml_text(graph.ids[vertex]) + "\">" + data[vertex] +
                   "</node>\n");
}

void write_edges(output_file& file, const graph_file& graph)
{
    const sparse_matrix adjacency = graph.adjacency();
    for (std::size_t u = 0; u < adjacency.rows(); ++u) {
        const std::string start = "    <edge source=\"" + xml_text(graph.ids[u]) + "\" target=\"";
        adjacency.for_each_in_row(u, [&](std::size_t v, float weight) {
            if (u < v)
                file.write(start + xml_text(graph.ids[v]) +
                           (graph.weights.empty() ? "\"/>\n"
                                                  : "\"><data key=\"weight\">" + shortest(weight) +
                                                        "</data></edge>\n"));
        });
    }
}

} // namespace

void write_graphml(output_file& file, const graph_file& graph)
{
    file.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    for (std::size_t key = 0; key < graph.attributes.size(); ++key)
        file.write("  <key id=\"d" + std::to_string(key) + R"(" for="node" attr.name=")" +
                   xml_text(graph.attributes[key].name) + "\" attr.type=\"" +
                   graphml_type(graph.attributes[key]) + "\"/>\n");
    if (!graph.weights.empty())
        file.write(
            "  <key id=\"weight\" for=\"edge\" attr.name=\"weight\" attr.type=\"double\"/>\n");
    file.write("  <graph edgedefault=\"undirected\">\n");
    write_nodes(file, graph);
    write_edges(file, graph);
    file.write("  </graph>\n</graphml>\n");
}

} // namespace bgl_wcgcn::io
