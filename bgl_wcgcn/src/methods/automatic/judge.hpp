// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_JUDGE_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_JUDGE_HPP

#include <bgl_wcgcn/src/methods/automatic/candidates.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// The logarithm of the marginal likelihood of the labels under a linear model on these points, a
/// column for each, over that of labels drawn at random. They must be of two communities or more.
double log_bayes_factor(matrix points, const labelling& labels);

/// Each candidate's share: its prior times what the seeds say of it, and any backing, over the
/// sum of those.
std::vector<double> weigh_candidates(const std::vector<candidate>& field, const labelling& seeds);

/// The views of all candidates, weighted. Those of next to no weight are left out, but for the
/// first, since its features may be all that some vertices have.
std::vector<view> weighted_views(const std::vector<candidate>& field,
                                 std::span<const double> shares);

} // namespace bgl_wcgcn::detail

#endif
