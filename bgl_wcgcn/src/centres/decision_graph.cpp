// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/decision_graph.hpp>
#include <bgl_wcgcn/src/centres/importance.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <algorithm>
#include <numeric>

namespace bgl_wcgcn::detail {

density_peaks find_density_peaks(const sparse_matrix& adjacency, const slp_weights& weights)
{
    density_peaks peaks{importance(adjacency, weights), {}};
    std::vector<vertex_id> seen_from(adjacency.rows(), none);
    std::vector<vertex_id> level;
    std::vector<vertex_id> next;

    // Most searches end among the neighbours; only a peak looks farther.
    const auto distance_from = [&](vertex_id source) {
        const auto is_denser = [&](vertex_id v) {
            return std::pair(peaks.density[v], source) > std::pair(peaks.density[source], v);
        };
        seen_from[source] = source;
        level.assign(1, source);
        std::uint32_t depth = 0;
        for (; !level.empty(); ++depth, level.swap(next)) {
            next.clear();
            for (const vertex_id u : level) {
                checkpoint(adjacency.row_size(u) * 16);
                for (const vertex_id v : adjacency.row_indices(u)) {
                    if (is_denser(v))
                        return depth + 1;
                    if (std::exchange(seen_from[v], source) != source)
                        next.push_back(v);
                }
            }
        }
        return depth == 2 ? 2 : depth - 1;
    };
    for (vertex_id v = 0; v < adjacency.rows(); ++v)
        peaks.distance.push_back(distance_from(v));
    return peaks;
}

std::vector<vertex_id> highest_peaks(const density_peaks& peaks, const communities& wanted)
{
    const auto& [density, distance] = peaks;
    const double mean =
        std::accumulate(density.begin(), density.end(), 0.0) / static_cast<double>(density.size());
    const auto is_peak = [&](vertex_id v) { return peaks.distance[v] >= 2; };

    std::vector<vertex_id> order;
    for (vertex_id v = 0; v < density.size(); ++v) {
        if (wanted.count || (is_peak(v) && density[v] * wanted.resolution >= mean * (1 - 1e-9)))
            order.push_back(v);
    }
    // A vertex beside a denser one belongs to that one's community, however dense it is itself.
    std::ranges::stable_sort(order, std::greater{}, [&](vertex_id v) {
        return std::pair(is_peak(v) && peaks.density[v] >= mean,
                         peaks.density[v] * peaks.distance[v]);
    });
    order.resize(wanted.count.value_or(order.size()));
    return order;
}

} // namespace bgl_wcgcn::detail
