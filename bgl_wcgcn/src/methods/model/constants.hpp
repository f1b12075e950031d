// SPDX-License-Identifier: BSL-1.0

// The numbers of the model that a run leaves behind.

#ifndef BGL_WCGCN_SRC_METHODS_MODEL_CONSTANTS_HPP
#define BGL_WCGCN_SRC_METHODS_MODEL_CONSTANTS_HPP

#include <cstddef>

namespace bgl_wcgcn::detail::tuned {

inline constexpr std::size_t model_examples = 4000; ///< A fifth of them weigh the two opinions.
/// The perceptron knows the largest so many. The others go by their edges alone.
inline constexpr std::size_t learned_communities = 256;
inline constexpr std::size_t sampled_neighbours =
    32;                                      ///< For their features, so a hub costs little.
inline constexpr float length_of_inputs = 3; ///< Of each block, beside 1 for the degree.
inline constexpr std::size_t model_units = 32;
inline constexpr std::size_t model_batch = 128;
inline constexpr std::size_t model_steps = 250;
inline constexpr double model_dropout = 0.25;
inline constexpr double model_decay = 4e-3;
/// Of a newcomer, as its neighbours change. Two that copy each other would never settle.
inline constexpr unsigned most_revisions = 12;
inline constexpr float beyond_review =
    0.75F; ///< An old vertex of this confidence is not looked at again.

} // namespace bgl_wcgcn::detail::tuned

#endif
