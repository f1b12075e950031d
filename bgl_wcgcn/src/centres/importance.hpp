// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_CENTRES_IMPORTANCE_HPP
#define BGL_WCGCN_SRC_CENTRES_IMPORTANCE_HPP

#include <bgl_wcgcn/detail/importance.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// The number of triangles at each vertex.
std::vector<std::uint64_t> count_triangles(const sparse_matrix& adjacency);

/// Eq. 5 for every vertex, within the subgraph that its community induces.
std::vector<double> importance_within(const sparse_matrix& adjacency,
                                      std::span<const community_id> community,
                                      const slp_weights& weights);

} // namespace bgl_wcgcn::detail

#endif
