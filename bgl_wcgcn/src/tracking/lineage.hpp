// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_LINEAGE_HPP
#define BGL_WCGCN_SRC_TRACKING_LINEAGE_HPP

#include <bgl_wcgcn/community_event.hpp>
#include <bgl_wcgcn/detail/archive.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <array>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// The ids that a vertex has held longest of late.
struct tenure {
    std::array<std::pair<community_id, float>, 3> ids{{{none, 0}, {none, 0}, {none, 0}}};

    /// Counts one more snapshot in a community.
    void add(community_id id);
};

/// What a vertex brings to the choice of ids.
struct id_claim {
    community_id latest;
    tenure past;
    float vote;
};

/// Gives each community of `found` the lasting id that keeps most vertices in their latest one, or
/// returns them to an earlier one. A community that continues none takes `next_id`, which then
/// rises.
void inherit_ids(std::vector<community_id>& found, std::span<const id_claim> claims,
                 community_id& next_id);

/// The events between two partitions of the same vertices, by lasting ids. An absent vertex is in
/// `none`. Communities of one or two members make no event.
std::vector<community_event<community_id>> find_events(std::span<const community_id> before,
                                                       std::span<const community_id> after);

} // namespace bgl_wcgcn::detail

#endif
