// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_PLANTED_SEQUENCE_HPP
#define BGL_WCGCN_PLANTED_SEQUENCE_HPP

#include <bgl_wcgcn/community_event.hpp>
#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/planted_graph.hpp>

#include <functional>

namespace bgl_wcgcn {

/// Planted communities that change. Edges and features are drawn afresh for each snapshot.
struct planted_sequence_options {
    planted_options start{};
    std::size_t snapshots = 10;

    // How many events of each kind, spread evenly over the sequence in a random order.
    std::size_t births = 0;     ///< New vertices, as many as in the mean community at the start.
    std::size_t deaths = 0;     ///< The members leave the graph.
    std::size_t merges = 0;     ///< Of two communities.
    std::size_t splits = 0;     ///< Into two parts, of 60% and 40%.
    std::size_t growths = 0;    ///< By half, with new vertices.
    std::size_t shrinkages = 0; ///< By a third; those members leave the graph.

    double switching = 0;  ///< The chance, in each snapshot, that a vertex sets out to switch.
    std::size_t drift = 0; ///< For so many snapshots before, ever more of its edges go ahead of it.
};

struct planted_snapshot {
    planted_graph graph{};             ///< Of the vertices present. Community numbers last.
    std::vector<std::uint32_t> keys{}; ///< What each vertex is called throughout; rising.
    std::vector<community_event<std::uint32_t>> events{}; ///< Since the snapshot before.
};

/// Draws the snapshots and hands them to `receive`, one at a time. Throws `std::invalid_argument`
/// for an option out of range, or when too few communities are left for an event.
BGL_WCGCN_DECL void plant_sequence(const planted_sequence_options& options, std::uint64_t seed,
                                   const std::function<void(planted_snapshot)>& receive);

/// All the snapshots at once.
BGL_WCGCN_DECL std::vector<planted_snapshot> plant_sequence(const planted_sequence_options& options,
                                                            std::uint64_t seed = 0);

} // namespace bgl_wcgcn

#endif
