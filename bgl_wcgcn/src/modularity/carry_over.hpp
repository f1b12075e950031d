// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_CARRY_OVER_HPP
#define BGL_WCGCN_SRC_MODULARITY_CARRY_OVER_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// The `former` partition, with the changes that `fresh` suggests and the edges clearly bear out.
///
/// Two runs on one graph differ by chance, in ways that hardly change the modularity. So a group
/// moves, splits off or merges only if that would also pay at a far other resolution. Vertices in
/// `none` are new, and go where they fit best. If all that leaves the partition well behind
/// `fresh`, or with another count than `communities` where that is not 0, `fresh` is returned.
std::vector<community_id> carry_over(const sparse_matrix& adjacency,
                                     std::span<const community_id> former,
                                     std::vector<community_id> fresh, double resolution,
                                     std::size_t communities = 0);

} // namespace bgl_wcgcn::detail

#endif
