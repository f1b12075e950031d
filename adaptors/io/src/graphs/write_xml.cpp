// SPDX-License-Identifier: BSL-1.0

// GraphML and GEXF are written as a stream, since a tree of a large graph would not fit.

#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/adaptors/io/write_gexf.hpp>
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
            throw std::invalid_argument("XML cannot hold the control character in " +
                                        in_quotes(text) + "; remove it, or write a table");
    }
    return escaped;
}

/// ` name="value"`
std::string xml_attribute(const char* name, std::string_view value)
{
    return std::string(" ") + name + "=\"" + xml_text(value) + '"';
}

/// Whether a reader would give the same text back, as it would not for 007 or twenty digits.
bool is_plain_number(const std::string& text)
{
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    return to_number<double>(text) && text[0] != '+' &&
           !(text[first] == '0' && is_digit(text[first + 1])) &&
           (to_number<std::int64_t>(text) || text.find_first_of(".eE") != std::string::npos);
}

/// In GraphML's words. A list has no type there.
std::string type_of(const vertex_attribute& attribute)
{
    if (!attribute.type.empty())
        return attribute.type == list_type ? "string" : attribute.type;
    const auto all = [&](auto holds) {
        return std::ranges::all_of(
            attribute.values, [&](auto& entry) { return static_cast<bool>(holds(entry.second)); });
    };
    if (attribute.name == "community" || attribute.name == "label" || !all(is_plain_number))
        return "string";
    return all(to_number<int>) ? "int" : all(to_number<std::int64_t>) ? "long" : "double";
}

/// For each of so many owners, `element(key, value)` for all of its attributes in a row.
template <class Element>
std::vector<std::string> values_by_owner(const std::vector<vertex_attribute>& attributes,
                                         std::size_t owners, Element element)
{
    std::vector<std::string> elements(owners);
    for (std::size_t key = 0; key < attributes.size(); ++key) {
        for (auto [owner, value] : attributes[key].values) {
            if (attributes[key].type == list_type)
                std::ranges::replace(value, '\n', ',');
            if (!value.empty())
                elements[owner] += element(std::to_string(key), value);
        }
    }
    return elements;
}

const char* edge_kind(const graph_file& graph)
{
    return graph.has_directed_arcs && !graph.edge_attributes.empty() ? "directed" : "undirected";
}

/// Calls `visit(ends, weight, values)`: the ends as XML attributes, and the rest perhaps empty.
template <class Element, class Visit>
void for_each_edge(const graph_file& graph, Element element, Visit visit)
{
    const auto put = [&](std::size_t u, std::size_t v, float weight, const std::string& values) {
        visit(xml_attribute("source", graph.ids[u]) + xml_attribute("target", graph.ids[v]),
              graph.weights.empty() ? "" : shortest(weight), values);
    };
    if (!graph.edge_attributes.empty()) {
        const auto values = values_by_owner(graph.edge_attributes, graph.arcs.size(), element);
        for (std::size_t i = 0; i < values.size(); ++i)
            put(graph.arcs[i].first, graph.arcs[i].second,
                graph.weights.empty() ? 1 : graph.weights[i], values[i]);
        return;
    }
    const sparse_matrix adjacency = graph.adjacency();
    for (std::size_t u = 0; u < adjacency.rows(); ++u) {
        adjacency.for_each_in_row(u, [&](std::size_t v, float weight) {
            if (u < v)
                put(u, v, weight, "");
        });
    }
}

constexpr const char* xml_declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

} // namespace

void write_graphml(output_file& file, const graph_file& graph)
{
    file.write(xml_declaration);
    file.write("<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    const auto declare = [&](const std::string& id, const char* domain,
                             const vertex_attribute& attribute) {
        file.write("  <key" + xml_attribute("id", id) + xml_attribute("for", domain) +
                   xml_attribute("attr.name", attribute.name) +
                   xml_attribute("attr.type", type_of(attribute)) + "/>\n");
    };
    for (std::size_t key = 0; key < graph.attributes.size(); ++key)
        declare('d' + std::to_string(key), "node", graph.attributes[key]);
    for (std::size_t key = 0; key < graph.edge_attributes.size(); ++key)
        declare('e' + std::to_string(key), "edge", graph.edge_attributes[key]);
    if (!graph.weights.empty())
        declare("weight", "edge", {"weight", {}, "double"});
    const auto data = [](const char* lead) {
        return [lead](const std::string& key, const std::string& value) {
            return "<data" + xml_attribute("key", lead + key) + '>' + xml_text(value) + "</data>";
        };
    };

    file.write("  <graph" + xml_attribute("edgedefault", edge_kind(graph)) + ">\n");
    const auto of_nodes = values_by_owner(graph.attributes, graph.ids.size(), data("d"));
    for (std::size_t vertex = 0; vertex < of_nodes.size(); ++vertex)
        file.write("    <node" + xml_attribute("id", graph.ids[vertex]) + '>' + of_nodes[vertex] +
                   "</node>\n");
    for_each_edge(graph, data("e"),
                  [&](const std::string& ends, const std::string& weight, std::string values) {
                      values += weight.empty() ? "" : data("")("weight", weight);
                      file.write("    <edge" + ends +
                                 (values.empty() ? "/>\n" : '>' + values + "</edge>\n"));
                  });
    file.write("  </graph>\n</graphml>\n");
}

void write_gexf(output_file& file, const graph_file& graph)
{
    std::vector<std::string> labels(graph.ids.size());
    std::vector<vertex_attribute> columns;
    for (const vertex_attribute& attribute : graph.attributes) {
        if (lower_case(attribute.name) == "label") {
            for (const auto& [vertex, value] : attribute.values)
                labels[vertex] = value;
        } else {
            columns.push_back(attribute);
        }
    }
    file.write(xml_declaration);
    file.write("<gexf xmlns=\"http://www.gexf.net/1.2draft\" version=\"1.2\">\n  <graph" +
               xml_attribute("defaultedgetype", edge_kind(graph)) + ">\n");
    const auto declare = [&](const char* domain, const std::vector<vertex_attribute>& attributes) {
        file.write("    <attributes" + xml_attribute("class", domain) + ">\n");
        for (std::size_t key = 0; key < attributes.size(); ++key) {
            const std::string type = type_of(attributes[key]);
            file.write("      <attribute" + xml_attribute("id", std::to_string(key)) +
                       xml_attribute("title", attributes[key].name) +
                       xml_attribute("type", type == "int" ? "integer" : type) + "/>\n");
        }
        file.write("    </attributes>\n");
    };
    declare("node", columns);
    declare("edge", graph.edge_attributes);
    const auto attvalue = [](const std::string& key, const std::string& value) {
        return "<attvalue" + xml_attribute("for", key) + xml_attribute("value", value) + "/>";
    };
    const auto wrapped = [](const std::string& values) {
        return values.empty() ? values : "<attvalues>" + values + "</attvalues>";
    };

    file.write("    <nodes>\n");
    const auto of_nodes = values_by_owner(columns, graph.ids.size(), attvalue);
    for (std::size_t vertex = 0; vertex < of_nodes.size(); ++vertex)
        file.write(
            "      <node" + xml_attribute("id", graph.ids[vertex]) +
            xml_attribute("label", labels[vertex].empty() ? graph.ids[vertex] : labels[vertex]) +
            '>' + wrapped(of_nodes[vertex]) + "</node>\n");
    file.write("    </nodes>\n    <edges>\n");
    std::size_t number = 0;
    for_each_edge(
        graph, attvalue,
        [&](const std::string& ends, const std::string& weight, const std::string& values) {
            file.write("      <edge" + xml_attribute("id", std::to_string(number++)) + ends +
                       (weight.empty() ? "" : xml_attribute("weight", weight)) + '>' +
                       wrapped(values) + "</edge>\n");
        });
    file.write("    </edges>\n  </graph>\n</gexf>\n");
}

} // namespace bgl_wcgcn::io
