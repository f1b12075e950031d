// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_TRACKING_STEP_HPP
#define BGL_WCGCN_TRACKING_STEP_HPP

#include <bgl_wcgcn/community_event.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace bgl_wcgcn {

/// A vertex in one snapshot. While there is no evidence for it, it has no community.
template <class Key, class Community>
struct tracked_vertex {
    Key key;
    std::optional<Community> community{};
    float confidence = 0;                ///< From 0 to 1.
    std::optional<Community> forecast{}; ///< Its likeliest community in the next snapshot.
    float forecast_confidence = 0;       ///< How often such forecasts have come true so far.

    friend bool operator==(const tracked_vertex&, const tracked_vertex&) = default;
};

/// What a tracker makes of one snapshot.
template <class Key, class Community>
struct tracking_step {
    std::vector<tracked_vertex<Key, Community>> vertices{}; ///< In the order of their indices.
    std::vector<community_event<Community>> events{};       ///< Since the snapshot before.
    double memory = 0;                ///< The weight that the previous snapshot was given.
    std::size_t remembered_edges = 0; ///< In the longest history that the tracker holds.
    bool stopped = false; ///< By the visitor. The step is then empty, and the tracker as it was.

    friend bool operator==(const tracking_step&, const tracking_step&) = default;
};

} // namespace bgl_wcgcn

#endif
