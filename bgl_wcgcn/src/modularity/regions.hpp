// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_REGIONS_HPP
#define BGL_WCGCN_SRC_MODULARITY_REGIONS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Whether a graph is large and well connected, and yet has hardly a triangle.
///
/// No neighbourhood of such a graph shows a community. Moving single vertices then stalls at pairs,
/// until some group takes off by chance and swallows several communities.
bool lacks_local_structure(const sparse_matrix& adjacency);

/// What comes of letting each vertex turn toward its neighbours.
struct aligned_regions {
    /// Connected regions, most of them nearly all of a community or of a group of communities.
    /// Empty if none emerge.
    std::vector<community_id> of_vertex{};
    /// False where their absence says nothing, as when part of the graph is bipartite.
    bool conclusive = true;
};

/// Takes linear time, and needs no local structure.
aligned_regions find_regions(const sparse_matrix& adjacency, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
