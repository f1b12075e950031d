// SPDX-License-Identifier: BSL-1.0

// Candidates that rest on one or two numbers a vertex.

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_MEASUREMENTS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_MEASUREMENTS_HPP

#include <bgl_wcgcn/src/methods/automatic/candidates.hpp>

namespace bgl_wcgcn::detail {

/// The logarithm of each vertex's degree, and its neighbours' mean of that.
matrix degree_profile(const sparse_matrix& adjacency);

/// Each row, standardised, becomes a bump at each of some knots, so that a linear classifier can
/// take any range of it for a community.
std::vector<view> measurement_views(const matrix& profile);

/// The feature column that has most of its variance between the seeds' communities, as a view of
/// some vertices. Among many useless columns, no view of them all would show it.
candidate one_feature_candidate(const compact_matrix& features, const labelling& seeds,
                                std::span<const vertex_id> vertices);

} // namespace bgl_wcgcn::detail

#endif
