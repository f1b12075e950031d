// SPDX-License-Identifier: BSL-1.0

// What flows along the edges. Blocks of labels have a row a community and a column a vertex, and
// no seed's column holds anything of its own label.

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

/// Each seed is a source of its label, which a random walk carries for up to `hops` (Calder et al.
/// 2020). Returns each community's share of what reaches a vertex. Beyond that reach, a vertex
/// takes after its nearer neighbours.
///
/// A seed's column comes from the seeds of the other folds.
matrix spread_labels(const sparse_matrix& adjacency, const labelling& seeds,
                     std::span<const std::uint32_t> fold, std::size_t hops);

/// The weight of each label at one hop, and at two less what a vertex's own sends back.
std::pair<matrix, matrix> labels_around(const sparse_matrix& adjacency, const labelling& seeds);

/// The logarithms of the labels' counts in each vertex's own part of the graph, less their mean.
/// Each community's seeds weigh alike, and half a seed is added for the benefit of the doubt.
matrix labels_by_community(std::span<const community_id> part, const labelling& seeds);

} // namespace bgl_wcgcn::detail

#endif
