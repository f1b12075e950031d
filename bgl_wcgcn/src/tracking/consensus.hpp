// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_CONSENSUS_HPP
#define BGL_WCGCN_SRC_TRACKING_CONSENSUS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// Weighs a method's `strengths` against two plainer witnesses: the labels spread along the edges,
/// and those in each vertex's own `cluster`. Columns keep their sum of 1 or 0.
///
/// Alone, the default method can give half of a real community to a small, scattered class.
void temper_by_edges(matrix& strengths, const sparse_matrix& adjacency, const labelling& seeds,
                     std::span<const community_id> cluster);

} // namespace bgl_wcgcn::detail

#endif
