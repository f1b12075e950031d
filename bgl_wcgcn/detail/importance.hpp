// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_IMPORTANCE_HPP
#define BGL_WCGCN_DETAIL_IMPORTANCE_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

BGL_WCGCN_DECL void validate(const slp_weights& weights);

/// Eq. 4, from the numbers of simple paths of each length.
inline double slp(const slp_weights& weights, double one_edge, double two_edges, double three_edges)
{
    return weights.one_edge * one_edge + weights.two_edges * two_edges +
           weights.three_edges * three_edges;
}

/// Eq. 5 for every vertex, from degrees and triangles: no pair of vertices is ever listed.
BGL_WCGCN_DECL std::vector<double> importance(const sparse_matrix& adjacency,
                                              const slp_weights& weights);

} // namespace bgl_wcgcn::detail

#endif
