// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_TRACKER_OPTIONS_HPP
#define BGL_WCGCN_TRACKER_OPTIONS_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/options.hpp>

#include <cstddef>
#include <optional>

namespace bgl_wcgcn {

/// How the edges of past snapshots join those of the present one.
enum class fusion {
    fading,       ///< All of them, each snapshot weighing `memory` times the one after it.
    second_order, ///< Those of the previous snapshot, at full weight, as Zhang and Xiao do.
};

/// Options of `community_tracker` and `track_communities`. What is left empty follows the data.
struct tracker_options {
    bgl_wcgcn::fusion fusion = fusion::fading;
    std::optional<double> memory{}; ///< From 0, each snapshot on its own, to below 1.
    std::optional<double>
        weight_power{};                 ///< From 0, which ignores weights, to 1, which keeps them.
    std::optional<double> resolution{}; ///< As `communities::resolution`; 1 if empty.
    partition_options partition{};      ///< The method for each fused graph, and the threads.
    std::size_t warm_epochs = 30;       ///< The autoencoder's, after the first snapshot.
};

/// Throws `std::invalid_argument` for an option outside its range.
BGL_WCGCN_DECL void validate(const tracker_options& options);

} // namespace bgl_wcgcn

#endif
