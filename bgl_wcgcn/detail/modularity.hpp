// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_MODULARITY_HPP
#define BGL_WCGCN_DETAIL_MODULARITY_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/leiden_options.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// Leiden's partition, on the threads that the options allow.
std::vector<community_id> leiden(const sparse_matrix& adjacency, const leiden_options& options,
                                 std::uint64_t seed);

/// Newman's modularity: the share seen, less `resolution` times that by chance.
double modularity(const sparse_matrix& adjacency, std::span<const community_id> partition,
                  double resolution = 1);

/// Throws `std::invalid_argument` unless the resolution is finite and not negative.
void check_resolution(double resolution);

} // namespace bgl_wcgcn::detail

#endif
