// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/centrality.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <numeric>
#include <optional>

namespace bgl_wcgcn::detail {
namespace {

auto neighbours_in(const sparse_matrix& adjacency)
{
    return [&](vertex_id v) {
        checkpoint(adjacency.row_size(v) * 16);
        return adjacency.row_indices(v);
    };
}

auto marks_for(const sparse_matrix& adjacency)
{
    return [&] { return std::vector<search_marks>(adjacency.rows()); };
}

/// Over the pairs that a path joins; 0 if there are none.
double mean_distance(const sparse_matrix& adjacency)
{
    std::vector<vertex_id> all(adjacency.rows());
    std::iota(all.begin(), all.end(), 0);
    double sum = 0;
    double pairs = 0;
    // Each batch of searches starts with fresh marks.
    std::optional<stage> batch;
    const auto start_batch = [&, started = std::size_t{0}]() mutable {
        batch.emplace(started++, all.size() / 64 + 1);
        return marks_for(adjacency)();
    };
    for_each_distance<vertex_id>(all, neighbours_in(adjacency), start_batch,
                                 [&](std::size_t, std::size_t, double distance) {
                                     sum += distance;
                                     ++pairs;
                                 });
    return pairs == 0 ? 0 : sum / pairs;
}

} // namespace

double simplified_centrality(const sparse_matrix& adjacency, std::span<const vertex_id> centres)
{
    std::vector<double> degrees;
    for (const vertex_id centre : centres)
        degrees.push_back(static_cast<double>(adjacency.row_size(centre)));
    return simplified_centrality(centres, degrees, adjacency.rows(), neighbours_in(adjacency),
                                 marks_for(adjacency));
}

double normalised_centrality(double simplified, const sparse_matrix& adjacency,
                             std::span<const double> influences, const erased_visitor& visitor)
{
    if (simplified == 0)
        return 0;
    const double mean_influence = std::accumulate(influences.begin(), influences.end(), 0.0) /
                                  static_cast<double>(influences.size());
    const engine_scope scope(1);
    const monitor watch({0, visitor}, scope.callers_float_mode(), adjacency.entries());
    double distance = std::numeric_limits<double>::quiet_NaN();
    completes([&] { distance = mean_distance(adjacency); });
    // Eq. 7's |S| / C(|S|, 2) is 2 / (|S| - 1), four times Eq. 8's factor.
    return 4 * simplified / (mean_influence * mean_influence * distance);
}

} // namespace bgl_wcgcn::detail
