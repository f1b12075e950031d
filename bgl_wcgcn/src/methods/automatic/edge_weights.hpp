// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_EDGE_WEIGHTS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_EDGE_WEIGHTS_HPP

#include <bgl_wcgcn/sparse_matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// The power of the weights under which communities stand out most from the noise of the spectrum.
///
/// Counts with a heavy tail want one near 0, and correlations that differ little want one above 1.
double best_weight_power(const sparse_matrix& adjacency, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
