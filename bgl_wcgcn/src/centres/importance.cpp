// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/src/centres/importance.hpp>
#include <bgl_wcgcn/src/runtime/arrays.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

/// The entries (u, v) for which `keep(u, v)` holds, without their values.
template <class Keep>
sparse_matrix edges_where(const sparse_matrix& adjacency, Keep keep)
{
    sparse_matrix kept{.columns = adjacency.columns};
    kept.offsets.assign(adjacency.rows() + 1, 0);
    const std::size_t work = adjacency.entries() * 16;
    for_each_index(adjacency.rows(), work, [&](std::size_t u) {
        for (const vertex_id v : adjacency.row_indices(u))
            kept.offsets[u + 1] += keep(u, v) ? 1 : 0;
    });
    std::partial_sum(kept.offsets.begin(), kept.offsets.end(), kept.offsets.begin());
    resize_prepared(kept.indices, kept.offsets.back());
    for_each_index(adjacency.rows(), work, [&](std::size_t u) {
        // Written before it is judged, since a branch here would be mispredicted half the time.
        const vertex_id* next = adjacency.row_indices(u).data();
        for (std::uint64_t entry = kept.offsets[u]; entry < kept.offsets[u + 1]; ++next) {
            kept.indices[entry] = *next;
            entry += keep(u, *next) ? 1 : 0;
        }
    });
    return kept;
}

} // namespace

void validate(const slp_weights& weights)
{
    const auto [one, two, three] = weights;
    require(three >= 0, "the SLP weight of three edges", three, "non-negative");
    require(two >= three, "the SLP weight of two edges", two, "at least that of three");
    require(one >= two, "the SLP weight of one edge", one, "at least that of two");
    require(std::abs(one + two + three - 1) < 1e-6, "the sum of the SLP weights", one + two + three,
            "1");
}

std::vector<std::uint64_t> count_triangles(const sparse_matrix& adjacency)
{
    // With each edge pointing to its end of higher degree, no vertex has more than sqrt(2 E)
    // successors, and each triangle is met once.
    const std::size_t size = adjacency.rows();
    std::vector<std::uint32_t> degree(size);
    for (std::size_t v = 0; v < size; ++v)
        degree[v] = static_cast<std::uint32_t>(adjacency.row_size(v));
    const auto rank = [&](std::size_t v) { return (std::uint64_t{degree[v]} << 32) | v; };
    const sparse_matrix upward =
        edges_where(adjacency, [&](std::size_t u, std::size_t v) { return rank(u) < rank(v); });

    const std::size_t work = upward.entries() * 64;
    std::vector<std::uint64_t> triangles(size);
    const std::size_t parts = threads_worth(work);
    for_each_task(parts, work, [&](std::size_t part) {
        // A mark is 1 more than the triangles that its vertex has with u.
        std::vector<std::uint32_t> marks(size);
        const auto credit = [&](std::size_t v, std::uint64_t count) {
            if (count != 0)
                std::atomic_ref(triangles[v]).fetch_add(count, std::memory_order_relaxed);
        };
        for (std::size_t u = size * part / parts; u < size * (part + 1) / parts; ++u) {
            for (const vertex_id v : upward.row_indices(u)) {
                marks[v] = 1;
                __builtin_prefetch(upward.row_indices(v).data());
            }
            std::uint64_t at_u = 0;
            for (const vertex_id v : upward.row_indices(u)) {
                // Counted without a branch, which would often be mispredicted.
                std::uint32_t at_v = 0;
                for (const vertex_id w : upward.row_indices(v)) {
                    const std::uint32_t closes = std::min(marks[w], 1U);
                    marks[w] += closes;
                    at_v += closes;
                }
                marks[v] += at_v;
                at_u += at_v;
            }
            credit(u, at_u);
            for (const vertex_id v : upward.row_indices(u))
                credit(v, std::exchange(marks[v], 0) - 1);
            checkpoint(upward.row_size(u) * 64);
        }
    });
    return triangles;
}

std::vector<double> importance(const sparse_matrix& adjacency, const slp_weights& weights)
{
    const std::size_t size = adjacency.rows();
    const std::size_t work = adjacency.entries() * 16;
    const std::vector<std::uint64_t> triangles = count_triangles(adjacency);

    std::vector<std::uint64_t> two_edges(size);
    for_each_index(size, work, [&](std::size_t u) {
        for (const vertex_id v : adjacency.row_indices(u))
            two_edges[u] += adjacency.row_size(v) - 1;
    });

    std::vector<double> result(size);
    for_each_index(size, work, [&](std::size_t u) {
        const std::uint64_t degree = adjacency.row_size(u);
        std::uint64_t three_edges = 0;
        for (const vertex_id v : adjacency.row_indices(u))
            three_edges += two_edges[v];
        // Less the walks that step straight back to u, and those that end there.
        three_edges -= degree * (degree - 1) + 2 * triangles[u];
        result[u] = slp(weights, static_cast<double>(degree), static_cast<double>(two_edges[u]),
                        static_cast<double>(three_edges));
    });
    return result;
}

std::vector<double> importance_within(const sparse_matrix& adjacency,
                                      std::span<const community_id> community,
                                      const slp_weights& weights)
{
    return importance(
        edges_where(adjacency,
                    [&](std::size_t u, std::size_t v) { return community[u] == community[v]; }),
        weights);
}

} // namespace bgl_wcgcn::detail
