// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {

edge_shares shares_inside(const sparse_matrix& adjacency, std::span<const community_id> partition)
{
    const std::vector<double> degrees = row_sums(adjacency);
    std::vector<double> within(adjacency.rows());
    for_each_index(adjacency.rows(), adjacency.entries() * 16, [&](std::size_t u) {
        double sum = 0;
        adjacency.for_each_in_row(u, [&](vertex_id v, double weight) {
            sum += weight * static_cast<double>(partition[v] == partition[u]);
        });
        within[u] = sum;
    });

    std::vector<double> volumes(community_sizes(partition).size());
    double total = 0;
    double inside = 0;
    double squares = 0;
    for (std::size_t u = 0; u < adjacency.rows(); ++u) {
        total += degrees[u];
        if (partition[u] == none) {
            squares += degrees[u] * degrees[u];
        } else {
            volumes[partition[u]] += degrees[u];
            inside += within[u];
        }
    }
    for (const double volume : volumes)
        squares += volume * volume;
    return total > 0 ? edge_shares{inside / total, squares / total / total} : edge_shares{};
}

double modularity(const sparse_matrix& adjacency, std::span<const community_id> partition,
                  double resolution)
{
    const auto [seen, by_chance] = shares_inside(adjacency, partition);
    return seen - resolution * by_chance;
}

void check_resolution(double resolution)
{
    require(std::isfinite(resolution) && resolution >= 0, "the resolution", resolution,
            "finite and non-negative");
}

} // namespace bgl_wcgcn::detail
