// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_SPECTRAL_EDGE_HPP
#define BGL_WCGCN_SRC_NUMERICS_SPECTRAL_EDGE_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// The magnitude that the eigenvalues of (D + slack I)^-1 A, but for the first, would reach if the
/// edges among the `active` vertices were joined at random. Each of those must have an edge.
///
/// Wigner's semicircle is a tenth too wide for a sparse graph, which would hide faint blocks. This
/// is the cavity method's edge (Rogers et al. 2008), with one mean message for all edges.
double spectral_edge(const sparse_matrix& adjacency, double slack,
                     std::span<const vertex_id> active);

/// One very heavy edge gives an eigenvalue beyond that `edge` all by itself (Baik, Ben Arous and
/// Péché 2005). This is the larger of the two.
double beside_heaviest_edge(const sparse_matrix& adjacency, double slack, double edge);

} // namespace bgl_wcgcn::detail

#endif
