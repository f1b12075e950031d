// SPDX-License-Identifier: BSL-1.0

// What the seeds say of the classifier, and the classifier of the seeds. `held_out` has a column
// for each seed: its scores from a fit without it, in units of a typical vertex's.

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_CALIBRATION_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_CALIBRATION_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

namespace bgl_wcgcn::detail {

/// The factor that makes the softmax of scores a probability.
float fit_sharpness(const matrix& held_out, const labelling& seeds);

/// Replaces `strengths` by their weighted geometric mean with `other`, sharpened to be as confident
/// on average as they were. Undecided columns take no part.
void pool_opinions(matrix& strengths, const matrix& other, float weight_of_other);

/// The chance that each seed's label is right.
std::vector<float> seed_trust(const matrix& held_out, const labelling& seeds);

/// The seeds whose label is more likely wrong than right, the most doubtful first.
std::vector<doubtful_seed<vertex_id, community_id>> doubtful_seeds(const matrix& held_out,
                                                                   const labelling& seeds);

} // namespace bgl_wcgcn::detail

#endif
