// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/local.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

/// Sorts a row, merges its repeats and drops its loops and zeros. Returns how many arcs are left,
/// at its start.
std::uint32_t simplify_row(sparse_matrix& arcs, std::size_t u, bool weighted,
                           std::vector<std::pair<vertex_id, float>>& row)
{
    constexpr float heaviest = std::numeric_limits<float>::max();
    row.clear();
    arcs.for_each_in_row(u, [&](vertex_id v, float weight) {
        if (v != u && weight > 0)
            row.emplace_back(v, weight);
    });
    // Sorting on the weight too makes the sums independent of the arcs' order.
    if (!std::ranges::is_sorted(row))
        std::ranges::sort(row);

    std::uint64_t end = arcs.offsets[u];
    for (const auto& [v, weight] : row) {
        if (end == arcs.offsets[u] || arcs.indices[end - 1] != v) {
            arcs.indices[end] = v;
            arcs.values[end++] = weight;
        } else if (weighted) {
            arcs.values[end - 1] = std::min(arcs.values[end - 1] + weight, heaviest);
        }
    }
    return static_cast<std::uint32_t>(end - arcs.offsets[u]);
}

void merge_parallel_arcs(sparse_matrix& arcs, bool weighted)
{
    std::vector<std::uint32_t> sizes(arcs.rows());
    for_each_block(arcs.rows(), arcs.entries() * 32, [&](std::size_t first, std::size_t last) {
        std::vector<std::pair<vertex_id, float>> row;
        for (std::size_t u = first; u < last; ++u)
            sizes[u] = simplify_row(arcs, u, weighted, row);
    });

    std::uint64_t kept = 0;
    for (std::size_t u = 0; u < arcs.rows(); kept += sizes[u++]) {
        if (const std::uint64_t from = std::exchange(arcs.offsets[u], kept); from != kept) {
            std::copy_n(arcs.indices.data() + from, sizes[u], arcs.indices.data() + kept);
            std::copy_n(arcs.values.data() + from, sizes[u], arcs.values.data() + kept);
        }
    }
    arcs.offsets.back() = kept;
    arcs.indices.resize(kept);
    arcs.values.resize(kept);
}

/// Calls `visit(column, larger value)` along the union of a row of two matrices.
template <class Visit>
void for_each_in_either(const sparse_matrix& a, const sparse_matrix& b, std::size_t row,
                        Visit visit)
{
    std::uint64_t i = a.offsets[row];
    std::uint64_t j = b.offsets[row];
    while (i < a.offsets[row + 1] || j < b.offsets[row + 1]) {
        const vertex_id from_a = i < a.offsets[row + 1] ? a.indices[i] : none;
        const vertex_id from_b = j < b.offsets[row + 1] ? b.indices[j] : none;
        const float a_weight = from_a <= from_b ? a.values[i++] : 0;
        const float b_weight = from_b <= from_a ? b.values[j++] : 0;
        visit(std::min(from_a, from_b), std::max(a_weight, b_weight));
    }
}

sparse_matrix elementwise_maximum(const sparse_matrix& a, const sparse_matrix& b)
{
    const std::size_t work = (a.entries() + b.entries()) * 16;
    sparse_matrix merged = empty_rows(a.rows(), a.columns);
    for_each_index(a.rows(), work, [&](std::size_t row) {
        std::uint64_t size = 0;
        for_each_in_either(a, b, row, [&](vertex_id, float) { ++size; });
        merged.offsets[row + 1] = size;
    });
    std::partial_sum(merged.offsets.begin(), merged.offsets.end(), merged.offsets.begin());

    allocate_entries(merged);
    for_each_index(a.rows(), work, [&](std::size_t row) {
        std::uint64_t entry = merged.offsets[row];
        for_each_in_either(a, b, row, [&](vertex_id v, float weight) {
            merged.indices[entry] = v;
            merged.values[entry++] = weight;
        });
    });
    return merged;
}

} // namespace

sparse_matrix simple_undirected(sparse_matrix arcs, bool weighted)
{
    merge_parallel_arcs(arcs, weighted);
    const sparse_matrix reversed = transposed(arcs);
    if (reversed == arcs)
        return arcs;
    return elementwise_maximum(arcs, reversed);
}

sparse_matrix simple_undirected(sparse_matrix arcs, bool weighted, unsigned threads)
{
    const engine_scope scope(threads);
    return simple_undirected(std::move(arcs), weighted);
}

std::vector<half_edge> simple_edges(vertex_id self, std::vector<half_edge> leaving,
                                    std::vector<half_edge> entering, bool weighted)
{
    // The vertex stands in row 0, so each other end is moved up by one.
    const auto as_row = [&](std::vector<half_edge>& arcs) {
        sparse_matrix row{.columns = none};
        for (const auto& [v, weight] : arcs)
            row.append(v == self ? 0 : v + 1, weight);
        row.end_row();
        merge_parallel_arcs(row, weighted);
        arcs.clear();
        return row;
    };
    const sparse_matrix out = as_row(leaving);
    for_each_in_either(out, as_row(entering), 0,
                       [&](vertex_id v, float weight) { leaving.emplace_back(v - 1, weight); });
    return leaving;
}

} // namespace bgl_wcgcn::detail
