// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_LINEAGE_HPP
#define BGL_WCGCN_SRC_TRACKING_LINEAGE_HPP

#include <bgl_wcgcn/community_event.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// Gives each community of `found` the lasting id that keeps most vertices in their `former` one.
/// `votes` weighs each vertex. A community that continues none takes `next_id`, which then rises.
void inherit_ids(std::vector<community_id>& found, std::span<const community_id> former,
                 std::span<const float> votes, community_id& next_id);

/// The events between two partitions of the same vertices, by lasting ids. An absent vertex is in
/// `none`. Communities of one or two members make no event.
std::vector<community_event<community_id>> find_events(std::span<const community_id> before,
                                                       std::span<const community_id> after);

} // namespace bgl_wcgcn::detail

#endif
