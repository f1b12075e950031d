// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_LEIDEN_REGIONS_HPP
#define BGL_WCGCN_LEIDEN_REGIONS_HPP

#include <bgl_wcgcn/core/random.hpp>
#include <bgl_wcgcn/core/snapshot.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Whether a graph is large and well connected, and yet has hardly a triangle.
///
/// No neighbourhood of such a graph shows a community. Moving single vertices then stalls at pairs,
/// until some group takes off by chance and swallows several communities.
bool lacks_local_structure(const sparse_matrix& adjacency);

/// Connected regions, each within one community and most of them nearly all of it, found in linear
/// time without any local structure. Empty if no communities emerge.
std::vector<community_id> aligned_regions(const sparse_matrix& adjacency, random_stream random);

/// Those regions if the graph lacks local structure, and otherwise nothing.
inline std::vector<community_id> starting_regions(const sparse_matrix& adjacency,
                                                  random_stream random)
{
    return lacks_local_structure(adjacency) ? aligned_regions(adjacency, random)
                                            : std::vector<community_id>();
}

} // namespace bgl_wcgcn::detail

#endif
