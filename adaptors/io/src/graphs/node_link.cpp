// SPDX-License-Identifier: BSL-1.0

// Node-link JSON, as NetworkX and D3 write it.

#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/json.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>

namespace bgl_wcgcn::io::detail {
namespace {

using nlohmann::json;

const json* member(const json& object, const char* key)
{
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

/// Calls `visit(name, value, type)` for each member that is a plain value, or a list of them.
template <class Visit>
void for_each_attribute(const json& object, Visit visit)
{
    for (const auto& [name, value] : object.items()) {
        std::string items;
        for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
            items.append(i == 0 ? 0 : 1, '\n').append(plain_text(value[i]));
        if (value.is_array() && std::ranges::all_of(value, &json::is_primitive))
            visit(name, items, list_type);
        else if (value.is_primitive() && !value.is_null())
            visit(name, plain_text(value),
                  value.is_string()    ? "string"
                  : value.is_boolean() ? "boolean"
                                       : "");
    }
}

/// Sigma and Cytoscape keep an item's attributes in an object of their own.
void lift_attributes(json& all)
{
    for (json& list : all) {
        for (json& item : list) {
            for (const char* const key : {"attributes", "data"}) {
                if (!item.contains(key) || !item[key].is_object())
                    continue;
                json inner = std::move(item[key]);
                for (auto& [name, value] : inner.get_ref<json::object_t&>())
                    item.emplace(name, std::move(value));
            }
        }
    }
}

} // namespace

graph_file parse_node_link(const input_file& file, const read_options& options)
{
    json all = parse_json(file);
    lift_attributes(all);
    const json* nodes = member(all, "nodes");
    const json* links = member(all, all.contains("links") ? "links" : "edges");
    const auto is_list = [](const json* list) {
        return list != nullptr && list->is_array() && std::ranges::all_of(*list, &json::is_object);
    };
    if (!is_list(nodes) || !is_list(links) || (all.contains("links") && all.contains("edges")))
        file.fail(
            R"(is not node-link JSON; write it like {"nodes": [{"id": "a"}], "links": [{"source": "a", "target": "b"}]})");

    // A parsed value has no line, so messages give the first.
    const char* const start = file.bytes.data();
    const auto text_at = [&](const json& object, const char* key) {
        const json* value = member(object, key);
        if (value != nullptr && value->is_array() &&
            std::ranges::all_of(*value, &json::is_primitive))
            return value->dump(); // One of NetworkX's tuples.
        if (value == nullptr || value->is_structured())
            file.fail("a node or a link has no plain " + in_quotes(key) +
                      "; give it a number or a string");
        return plain_text(*value);
    };
    // Old D3 gives nodes no id, and links go by their positions. With names, they may go by those.
    const json* first_end = links->empty() ? nullptr : member(links->front(), "source");
    const bool by_position = !nodes->empty() && !nodes->front().contains("id") &&
                             (first_end == nullptr || !first_end->is_string());
    const char* const key = nodes->empty() || nodes->front().contains("id") ? "id" : "name";
    graph_builder graph(file, options);
    for (std::size_t i = 0; i < nodes->size(); ++i) {
        const std::uint32_t vertex =
            graph.declare(by_position ? std::to_string(i) : text_at((*nodes)[i], key), start);
        for_each_attribute((*nodes)[i], [&](const std::string& name, const std::string& value,
                                            std::string_view type) {
            if (by_position || name != key)
                graph.set(vertex, name, value, type);
        });
    }

    const json* directed = member(all, "directed");
    for (const json& link : *links) {
        std::optional<std::string> weight;
        for (const auto& [name, value] : link.items()) {
            if (!value.is_null() &&
                (graph.is_weight(name) || (name == "value" && options.weight.empty() && !weight)))
                weight = plain_text(value);
        }
        const std::uint32_t source = graph.mention(text_at(link, "source"), start);
        graph.add_edge(source, graph.mention(text_at(link, "target"), start),
                       directed != nullptr && *directed == true, weight, start);
        for_each_attribute(
            link, [&](const std::string& name, const std::string& value, std::string_view type) {
                if (name != "source" && name != "target")
                    graph.set_on_edge(name, value, type);
            });
    }
    return std::move(graph).finish("node-link JSON");
}

} // namespace bgl_wcgcn::io::detail
