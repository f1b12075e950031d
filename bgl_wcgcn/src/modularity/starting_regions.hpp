// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_STARTING_REGIONS_HPP
#define BGL_WCGCN_SRC_MODULARITY_STARTING_REGIONS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Where a graph lacks local structure, its finest communities or pieces of them. Otherwise, or if
/// none emerge, nothing.
std::vector<community_id> starting_regions(const sparse_matrix& adjacency, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
