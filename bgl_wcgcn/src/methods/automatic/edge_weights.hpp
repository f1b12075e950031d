// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_EDGE_WEIGHTS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_EDGE_WEIGHTS_HPP

#include <bgl_wcgcn/sparse_matrix.hpp>
#include <bgl_wcgcn/src/graph/weights.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// The weighting under which communities stand out most from the noise of the spectrum.
///
/// Counts with a heavy tail want a power near 0, and correlations that differ little one above 1.
weighting best_weighting(const sparse_matrix& adjacency, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
