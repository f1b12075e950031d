// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXPLANATION_HPP
#define BGL_WCGCN_EXPLANATION_HPP

#include <cstddef>
#include <optional>
#include <vector>

namespace bgl_wcgcn {

/// How far a feature column moves a vertex toward its community and away from the runner-up.
/// Effects are in logarithms of the odds, against a column at its mean.
struct feature_effect {
    std::size_t column = 0;
    double own = 0;           ///< Of the vertex's own value.
    double of_neighbours = 0; ///< Of its neighbours' values.
    bool is_low =
        false; ///< The value with the larger effect is below the mean, as a missing word is.
};

/// The neighbours that a vertex has in one community.
template <class Label>
struct neighbour_share {
    std::optional<Label> community{};
    std::size_t neighbours = 0;
    double share = 0; ///< Of the weight of its edges.
};

template <class Vertex, class Label>
struct similar_seed {
    Vertex vertex{};
    Label label{};
    double likeness = 0; ///< A cosine: at most 1.
};

inline constexpr std::size_t most_similar_seeds = 5;
inline constexpr std::size_t most_features_listed = 10;

/// Why a vertex is in its community. Each list has the most telling first.
template <class Vertex, class Label>
struct explanation {
    std::optional<Label> community{}; ///< Empty if the vertex is unreached.
    double confidence = 0;
    std::optional<Label> runner_up{}; ///< Empty if no other community has any strength.
    double strength_of_runner_up = 0;
    std::vector<neighbour_share<Label>> neighbours{};
    std::vector<similar_seed<Vertex, Label>> similar_seeds{};
    std::vector<feature_effect> features{};
};

} // namespace bgl_wcgcn

#endif
