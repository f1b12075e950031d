// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_METRICS_MODULARITY_HPP
#define BGL_WCGCN_METRICS_MODULARITY_HPP

#include <bgl_wcgcn/core/snapshot.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// The share of the weight that lies inside communities.
struct edge_shares {
    double seen = 0;
    double by_chance = 0; ///< Were the edges rewired at random.
};

/// Both are 0 without edges. A vertex in `none` is a community of its own.
edge_shares shares_inside(const sparse_matrix& adjacency, std::span<const community_id> partition);

/// Newman's modularity: the share seen, less `resolution` times that by chance.
double modularity(const sparse_matrix& adjacency, std::span<const community_id> partition,
                  double resolution = 1);

/// Throws `std::invalid_argument` unless the resolution is finite and not negative.
void check_resolution(double resolution);

} // namespace bgl_wcgcn::detail

#endif
