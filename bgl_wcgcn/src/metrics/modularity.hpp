// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METRICS_MODULARITY_HPP
#define BGL_WCGCN_SRC_METRICS_MODULARITY_HPP

#include <bgl_wcgcn/detail/modularity.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// The share of the weight that lies inside communities.
struct edge_shares {
    double seen = 0;
    double by_chance = 0; ///< Were the edges rewired at random.
};

/// Both are 0 without edges. A vertex in `none` is a community of its own.
edge_shares shares_inside(const sparse_matrix& adjacency, std::span<const community_id> partition);

} // namespace bgl_wcgcn::detail

#endif
