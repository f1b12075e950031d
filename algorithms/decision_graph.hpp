// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_DECISION_GRAPH_HPP
#define BGL_WCGCN_ALGORITHMS_DECISION_GRAPH_HPP

#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/detail/decision_graph.hpp>
#include <bgl_wcgcn/detail/importance.hpp>

namespace bgl_wcgcn {

/// The paper's Figure 1: writes each vertex's density (its SLP importance), and its distance in
/// edges to the nearest denser vertex. Structure centres are high in both.
template <network Network, class DensityMap, class DistanceMap>
void decision_graph(const Network& g, DensityMap density, DistanceMap distance,
                    const slp_weights& weights = {})
{
    using boost::put;
    detail::validate(weights);
    const auto numbering = detail::number_vertices(g);
    const auto peaks = detail::find_density_peaks(detail::copy_edges(g, numbering), weights);
    for (detail::vertex_id id = 0; id < numbering.size(); ++id) {
        put(density, numbering.vertex(id), peaks.density[id]);
        put(distance, numbering.vertex(id), peaks.distance[id]);
    }
}

} // namespace bgl_wcgcn

#endif
