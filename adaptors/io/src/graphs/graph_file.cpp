// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/group_by_row.hpp>

#include <algorithm>
#include <atomic>
#include <numeric>

namespace bgl_wcgcn::io {

const vertex_attribute& graph_file::attribute(std::string_view attribute_name) const
{
    auto found = std::ranges::find(attributes, attribute_name, &vertex_attribute::name);
    if (found == attributes.end())
        found = std::ranges::find(attributes, fold_case(attribute_name),
                                  [](const auto& each) { return fold_case(each.name); });
    if (found != attributes.end())
        return *found;
    std::vector<std::string> names(attributes.size());
    std::ranges::transform(attributes, names.begin(), &vertex_attribute::name);
    throw input_error(
        name + ": no vertex attribute is named " + in_quotes(attribute_name) +
        (names.empty() ? "; the file has none" : "; choose from " + in_quotes(names)));
}

std::size_t graph_file::count_edges(unsigned threads) const
{
    namespace engine = bgl_wcgcn::detail;
    const engine::engine_scope scope(threads);
    sparse_matrix upward = engine::group_by_row(
        {ids.size(), ids.size(), arcs.size()}, arcs.size(), [&](std::size_t i, auto& visit) {
            if (const auto [u, v] = arcs[i]; u != v && (weights.empty() || weights[i] > 0))
                visit(std::min(u, v), std::max(u, v), 1);
        });
    std::atomic<std::size_t> edges = 0;
    engine::for_each_block(ids.size(), arcs.size() * 32, [&](std::size_t first, std::size_t last) {
        std::size_t distinct = 0;
        for (std::size_t u = first; u < last; ++u) {
            const std::span row(upward.indices.data() + upward.offsets[u], upward.row_size(u));
            std::ranges::sort(row);
            distinct += row.size() - std::ranges::unique(row).size();
        }
        edges += distinct;
    });
    return edges;
}

sparse_matrix graph_file::adjacency() const
{
    sparse_matrix rows{ids.size(), std::vector<std::uint64_t>(ids.size() + 1),
                       std::vector<std::uint32_t>(arcs.size()), std::vector<float>(arcs.size())};
    for (const auto& [source, target] : arcs)
        ++rows.offsets[source + 1];
    std::partial_sum(rows.offsets.begin(), rows.offsets.end(), rows.offsets.begin());
    std::vector<std::uint64_t> next = rows.offsets;
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        const std::uint64_t entry = next[arcs[i].first]++;
        rows.indices[entry] = arcs[i].second;
        rows.values[entry] = weights.empty() ? 1 : weights[i];
    }
    return bgl_wcgcn::detail::simple_undirected(std::move(rows), !weights.empty());
}

void graph_file::add_vertices(const vertex_ids& more)
{
    vertex_ids all = united(ids, more);
    if (all.size() == ids.size())
        return;
    std::vector<std::uint32_t> numbers(ids.size());
    for (std::size_t vertex = 0; vertex < ids.size(); ++vertex)
        numbers[vertex] = all.find(ids[vertex]).value_or(0);
    renumber(std::move(all), numbers);
}

void graph_file::renumber(vertex_ids new_ids, const std::vector<std::uint32_t>& numbers)
{
    ids = std::move(new_ids);
    for (auto& [source, target] : arcs) {
        source = numbers[source];
        target = numbers[target];
    }
    for (std::uint32_t& vertex : file_order)
        vertex = numbers[vertex];
    for (vertex_attribute& each : attributes) {
        for (auto& [vertex, value] : each.values)
            vertex = numbers[vertex];
    }
}

} // namespace bgl_wcgcn::io
