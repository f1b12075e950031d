// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_DECISION_GRAPH_HPP
#define BGL_WCGCN_DETAIL_DECISION_GRAPH_HPP

#include <bgl_wcgcn/communities.hpp>
#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/options.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// The paper's Figure 1, with a value for each vertex.
struct density_peaks {
    std::vector<double> density;         ///< Its SLP importance.
    std::vector<std::uint32_t> distance; ///< In edges, to the nearest denser vertex.
};

/// Of two equally dense vertices the first is the denser. The densest of a component takes its
/// distance to the farthest vertex, and at least 2 if it has an edge, so that it shows as a peak.
BGL_WCGCN_DECL density_peaks find_density_peaks(const sparse_matrix& adjacency,
                                                const slp_weights& weights);

/// The vertices that are high in both, by falling density times distance. Without a count, they
/// are those with no denser neighbour whose density is above the mean.
BGL_WCGCN_DECL std::vector<vertex_id> highest_peaks(const density_peaks& peaks,
                                                    const communities& wanted);

} // namespace bgl_wcgcn::detail

#endif
