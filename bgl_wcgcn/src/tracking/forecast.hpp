// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_FORECAST_HPP
#define BGL_WCGCN_SRC_TRACKING_FORECAST_HPP

#include <bgl_wcgcn/detail/archive.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <array>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

struct forecast {
    community_id community = none;
    float confidence = 0;
};

/// Foretells which vertices will move, from the trend of their pull toward another community.
///
/// A vertex's rival is the other community that has most of its latest edges, and the pull is the
/// rival's share of its edges to the two. The forecaster counts what became of vertices with each
/// trend, and foretells a move only where moves have clearly been the more common.
class forecaster {
public:
    /// Learns from how the last forecasts fared, and makes one for each of `present`.
    std::vector<forecast> update(std::span<const vertex_id> present,
                                 std::span<const community_id> community,
                                 const sparse_matrix& latest, const sparse_matrix& previous);

    /// The tracker has so many places.
    void transfer(archive& stored, std::size_t places);

private:
    struct outcomes {
        double stayed = 0;
        double moved = 0; ///< To the rival.
        double all = 0;
    };

    struct watched_vertex {
        vertex_id vertex;
        community_id own;
        community_id rival;
        std::size_t trend;
    };

    static constexpr std::size_t levels = 8;

    void learn(std::span<const vertex_id> present, std::span<const community_id> community);

    std::array<outcomes, levels * levels> by_trend_{};
    std::vector<watched_vertex> watched_;
};

} // namespace bgl_wcgcn::detail

#endif
