// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_CRUMBS_HPP
#define BGL_WCGCN_SRC_GRAPH_CRUMBS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Marks the vertices of components that hold no seed and are too small to be a community: under a
/// tenth of both the largest component and an equal share of the graph.
std::vector<bool> in_small_components(const sparse_matrix& adjacency, const labelling& seeds,
                                      std::size_t communities);

/// Merges the communities that are whole components, and under a fifth the size of the median
/// vertex's community, into one. Isolated vertices get `none`.
void pool_small_components(const sparse_matrix& adjacency, std::vector<community_id>& partition);

/// Hands to their neighbours the members of each small community that is hardly more than a tree
/// and has many edges out. Modularity makes these of the vertices that lie between large ones.
std::vector<community_id> without_frayed_trees(const sparse_matrix& adjacency,
                                               std::vector<community_id> partition);

} // namespace bgl_wcgcn::detail

#endif
