// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>

#include <numeric>

namespace bgl_wcgcn::io::detail {
namespace {

void keep_last_values(vertex_attribute& attribute)
{
    constexpr auto vertex = &std::pair<std::uint32_t, std::string>::first;
    std::ranges::reverse(attribute.values);
    std::ranges::stable_sort(attribute.values, {}, vertex);
    const auto repeats = std::ranges::unique(attribute.values, {}, vertex);
    attribute.values.erase(repeats.begin(), repeats.end());
}

/// The values by vertex, up to the first vertex that has none of its own.
std::vector<std::string> distinct_values(const vertex_attribute& attribute)
{
    text_pool seen;
    std::vector<std::string> values;
    for (const auto& [vertex, value] : attribute.values) {
        if (vertex != values.size() || value.empty() || seen.number(value) != vertex)
            break;
        values.push_back(value);
    }
    return values;
}

} // namespace

graph_builder::graph_builder(const input_file& file, const read_options& options)
    : file_(&file), options_(&options),
      budget_(limits::expansion_bytes + limits::expansion_factor * file.bytes.size())
{
    graph_.name = file.name;
}

std::uint32_t graph_builder::mention(std::string_view id, const char* position)
{
    id = trimmed(id);
    if (id.empty())
        file_->fail_at(position, "a vertex id is empty or missing; give one");
    const std::uint32_t vertex =
        ids_.number(composed(id)); // A character reference may add an accent.
    if (vertex == undeclared_at_.size())
        undeclared_at_.push_back(position);
    return vertex;
}

std::uint32_t graph_builder::declare(std::string_view id, const char* position)
{
    const std::uint32_t vertex = mention(id, position);
    if (is_declared(vertex))
        file_->fail_at(position, "the vertex " + in_quotes(id) + " is declared twice; keep one");
    undeclared_at_[vertex] = nullptr;
    graph_.file_order.push_back(vertex);
    return vertex;
}

void graph_builder::declare_numbered(std::size_t count)
{
    numbered_ = count;
    graph_.file_order.resize(count);
    std::iota(graph_.file_order.begin(), graph_.file_order.end(), 0);
}

void graph_builder::store(std::vector<vertex_attribute>& attributes, text_pool& names,
                          std::uint32_t owner, std::string_view attribute, std::string_view value,
                          std::string_view type)
{
    spend(sizeof(std::pair<std::uint32_t, std::string>) + attribute.size() + value.size());
    const std::uint32_t number = names.number(composed(attribute));
    if (number == attributes.size())
        attributes.push_back({names.texts().back(), {}, std::string(type)});
    vertex_attribute& stored = attributes[number];
    if (stored.type != type && stored.type != list_type)
        stored.type = type == list_type ? list_type : "";
    stored.values.emplace_back(owner, composed(trimmed(value)));
}

void graph_builder::set(std::uint32_t vertex, std::string_view attribute, std::string_view value,
                        std::string_view type)
{
    store(graph_.attributes, attribute_names_, vertex, attribute, value, type);
}

void graph_builder::set_on_edge(std::string_view attribute, std::string_view value,
                                std::string_view type)
{
    if (options_->keep_edge_attributes && !is_weight(attribute))
        store(graph_.edge_attributes, edge_attribute_names_,
              static_cast<std::uint32_t>(graph_.arcs.size() - 1), attribute, value, type);
}

bool graph_builder::is_weight(std::string_view attribute) const
{
    return fold_case(attribute) ==
           (options_->weight.empty() ? "weight" : fold_case(options_->weight));
}

void graph_builder::add_edge(std::uint32_t source, std::uint32_t target, bool directed,
                             std::optional<std::string_view> weight, const char* position)
{
    spend(sizeof(graph_.arcs.front()) + sizeof(float) + weight.value_or("").size());
    if (!directed && source > target)
        std::swap(source, target);
    graph_.arcs.emplace_back(source, target);
    graph_.weights.push_back(1);
    graph_.has_directed_arcs = graph_.has_directed_arcs || directed;
    if (weight && !options_->unweighted) {
        graph_.weights.back() =
            checked_weight(*file_, position, *weight, to_number<double>(trimmed(*weight)));
        weighted_ = true;
    }
}

void graph_builder::spend(std::size_t bytes)
{
    if (bytes > budget_)
        file_->fail("its defaults or subgraphs expand beyond the limit for a file of this size; "
                    "write the attributes and edges out");
    budget_ -= bytes;
}

/// Replaces the file's own ids with an attribute's values, if the options say so.
void graph_builder::choose_ids(std::vector<std::string>& ids)
{
    if (!options_->id_attribute.empty() && options_->id_attribute != "id") {
        const vertex_attribute& attribute = graph_.attribute(options_->id_attribute);
        std::vector<std::string> names = distinct_values(attribute);
        if (names.size() < ids.size())
            file_->fail("the vertex " + in_quotes(ids[names.size()]) + " has no " +
                        in_quotes(attribute.name) +
                        " of its own; choose an --id-attribute that tells all vertices apart");
        ids = std::move(names);
    }
    // NetworkX numbers the vertices afresh, and keeps the ids that its user knows as their labels.
    for (const vertex_attribute& attribute : graph_.attributes) {
        if (!options_->id_attribute.empty() ||
            (attribute.name != "label" && attribute.name != "name"))
            continue;
        const std::vector<std::string> names = distinct_values(attribute);
        if (names.size() < ids.size() || names == ids)
            continue;
        const vertex_ids own(ids);
        for (std::size_t vertex = 0; vertex < ids.size(); ++vertex) {
            if (names[vertex] != ids[vertex] && own.find(names[vertex]))
                file_->fail(in_quotes(names[vertex]) + " is the id of one vertex and the " +
                            attribute.name + " of another; pass --id-attribute " + attribute.name +
                            " or --id-attribute id");
        }
        graph_.description += "; --id-attribute " + attribute.name + " would use ids like " +
                              in_quotes(names.front());
    }
}

graph_file graph_builder::finish(const std::string& format) &&
{
    for (std::uint32_t vertex = 0; vertex < undeclared_at_.size(); ++vertex) {
        if (!is_declared(vertex))
            file_->fail_at(undeclared_at_[vertex],
                           "an edge ends at " + in_quotes(ids_.texts()[vertex]) +
                               ", which is not declared as a vertex; add it, or mend the edge");
    }
    if (graph_.file_order.empty())
        file_->fail("has no vertices; if it is not " + format + ", pass --format");
    if (!weighted_ && !options_->weight.empty())
        file_->fail("no edge has the attribute " + in_quotes(options_->weight) + "; mend --weight");
    if (!weighted_)
        graph_.weights = std::vector<float>();
    graph_.description = format + (weighted_ ? " with weights" : " without weights");
    std::ranges::for_each(graph_.attributes, keep_last_values);
    std::ranges::for_each(graph_.edge_attributes, keep_last_values);

    if (numbered_ != 0 && graph_.attributes.empty() && options_->id_attribute.empty()) {
        graph_.ids = vertex_ids::counting(1, numbered_);
        return std::move(graph_);
    }
    std::vector<std::string> ids = ids_.texts();
    for (std::size_t number = 1; number <= numbered_; ++number)
        ids.push_back(std::to_string(number));
    choose_ids(ids);
    vertex_ids sorted(ids);
    std::vector<std::uint32_t> numbers(ids.size());
    std::ranges::transform(ids, numbers.begin(),
                           [&](auto& id) { return sorted.find(id).value_or(0); });
    graph_.renumber(std::move(sorted), numbers);
    return std::move(graph_);
}

} // namespace bgl_wcgcn::io::detail
