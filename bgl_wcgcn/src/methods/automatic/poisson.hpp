// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_POISSON_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_POISSON_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

namespace bgl_wcgcn::detail {

/// Poisson learning (Calder et al. 2020): each seed is a source of its own community and a sink of
/// the others. Returns a column of unit length for each vertex, or of 0 beyond the seeds' reach.
matrix poisson_scores(const sparse_matrix& adjacency, const labelling& seeds);

} // namespace bgl_wcgcn::detail

#endif
