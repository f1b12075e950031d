// SPDX-License-Identifier: BSL-1.0

// What the seeds say of the model, and the model of the seeds. `held_out` has a column of
// scores for each of `tested`, from fits without it.

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_ASSESSMENT_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_ASSESSMENT_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <optional>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// Wilson's interval around the held-out accuracy; nothing if no seed could be held out.
std::optional<accuracy_range> expected_accuracy(const matrix& held_out, const labelling& tested,
                                                const labelling& seeds, std::size_t vertices);

/// The seeds that the rest of the evidence contradicts more firmly than it does true labels, the
/// most doubtful first. `sample_scores` are those of unlabelled vertices.
std::vector<doubtful_seed<vertex_id, community_id>>
doubtful_seeds(const matrix& held_out, const labelling& tested, const matrix& sample_scores);

} // namespace bgl_wcgcn::detail

#endif
