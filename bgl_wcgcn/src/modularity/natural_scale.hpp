// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_NATURAL_SCALE_HPP
#define BGL_WCGCN_SRC_MODULARITY_NATURAL_SCALE_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// The resolution at which modularity is the likelihood of this partition (Newman 2016).
/// Above it, the partition would fall apart by chance alone.
double fitting_resolution(const sparse_matrix& adjacency, std::span<const community_id> partition);

/// Leiden's partition at the graph's own scale, if it has one, and otherwise at the `usual`
/// resolution. Either is multiplied by `zoom`.
///
/// A scale shows as a partition that doubling the resolution hardly changes. Looking for one
/// overcomes modularity's resolution limit, which merges small communities in a large graph.
std::vector<community_id> natural_partition(const sparse_matrix& adjacency, double usual,
                                            double zoom, random_stream random);

/// Whether the graph is more modular than itself with its edges rewired at random.
bool is_modular(const sparse_matrix& adjacency, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
