// SPDX-License-Identifier: BSL-1.0

// Features smoothed along the edges.

#ifndef BGL_WCGCN_SRC_NUMERICS_DIFFUSION_HPP
#define BGL_WCGCN_SRC_NUMERICS_DIFFUSION_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// How far a diffusion goes.
struct reach {
    float restart;
    std::size_t hops; ///< At most: it ends once it has settled.
};

/// Personalised PageRank on each row. A vertex weighs each neighbour by `coupling` against 1 for
/// itself, and shares one vote among its edges, so that hubs do not drown their neighbours.
matrix smoothed(matrix points, const sparse_matrix& adjacency, double coupling, reach extent);

/// Each vertex's weighted mean of its neighbours' columns.
matrix neighbour_means(const matrix& points, const sparse_matrix& adjacency);

/// A row of how much each vertex counts in the `smoothed` point of `v`.
matrix smoothing_weights(vertex_id v, const sparse_matrix& adjacency, double coupling,
                         reach extent);

/// The same for `neighbour_means`, taken so many times.
matrix mean_weights(vertex_id v, const sparse_matrix& adjacency, std::size_t hops);

} // namespace bgl_wcgcn::detail

#endif
