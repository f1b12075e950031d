// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_CENTRES_DESCRIBE_HPP
#define BGL_WCGCN_SRC_CENTRES_DESCRIBE_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/options.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// Eq. 6 for each community, none of which may be empty.
std::vector<vertex_id> structure_centres(const sparse_matrix& adjacency,
                                         std::span<const community_id> community,
                                         std::size_t communities, const slp_weights& weights);

/// The size, conductance and distinctive features of each centre's community.
std::vector<community_profile<vertex_id, community_id>>
describe_communities(const snapshot& graph, std::span<const community_id> community,
                     std::span<const vertex_id> centres);

/// The same in one pass over the edges: the centre is the member of most edges, and no feature is
/// named.
std::vector<community_profile<vertex_id, community_id>>
outline_communities(const sparse_matrix& adjacency, std::span<const community_id> community,
                    std::size_t communities);

} // namespace bgl_wcgcn::detail

#endif
