// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_EXCERPT_HPP
#define BGL_WCGCN_SRC_MODULARITY_EXCERPT_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>

namespace bgl_wcgcn::detail {

/// Some whole communities of a graph. Finer ones lie within them, so a resolution can be tried
/// there at a fraction of the cost.
struct excerpt {
    /// Takes communities of `partition` evenly from all sizes, to hold about so many `entries`.
    excerpt(const sparse_matrix& adjacency, std::span<const community_id> partition,
            std::size_t entries);

    /// The resolution that cuts these edges as the given one cuts them in the whole graph.
    double own_resolution(double of_graph) const { return of_graph * share / kept; }

    /// Those of the whole graph, were it all cut as this partition cuts the excerpt.
    edge_shares shares_in_graph(std::span<const community_id> partition) const;

    std::vector<vertex_id> vertices; ///< In rising order.
    sparse_matrix edges;             ///< Among them.
    double share = 1;                ///< Of the graph's volume, at those vertices.
    double kept = 1;                 ///< Of their volume, in those edges.
};

} // namespace bgl_wcgcn::detail

#endif
