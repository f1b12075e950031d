// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/numerics/diffusion.hpp>
#include <bgl_wcgcn/src/numerics/packed_hop.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

matrix page_ranked(const matrix& start, const random_walk& walk, float sign, reach extent)
{
    const float onward = 1 - extent.restart;
    const random_walk::blend terms{
        .neighbours = sign * onward, .slack = onward, .base = extent.restart};
    matrix current;
    matrix next;
    walk.step(terms, start, start, current);
    for (std::size_t hop = 1; hop < extent.hops; ++hop) {
        walk.step(terms, current, start, next);
        current.swap(next);
        if (has_settled(next, current))
            break;
    }
    return current;
}

} // namespace

matrix smoothed(matrix points, const sparse_matrix& adjacency, double coupling, reach extent)
{
    if (coupling == 0)
        return points;
    const random_walk walk(adjacency, 1 / std::abs(coupling));
    const auto sign = static_cast<float>(std::copysign(1, coupling));
    scale_columns(points, walk.inverse_degrees());

    constexpr std::size_t strip = kernels::numbers_in_line; // To keep the buffers small.
    for (std::size_t first = 0; first < points.n_rows; first += strip) {
        const std::size_t count = std::min<std::size_t>(strip, points.n_rows - first);
        const matrix done = page_ranked(select_rows(points, first, count), walk, sign, extent);
        for_each_index(points.n_cols, done.n_elem * 8, [&](std::size_t v) {
            std::ranges::copy(column_of(done, v), points.colptr(v) + first);
        });
    }
    return points;
}

matrix neighbour_means(const matrix& points, const sparse_matrix& adjacency)
{
    matrix means;
    random_walk(adjacency, 0).step(points, means);
    return means;
}

matrix smoothing_weights(vertex_id v, const sparse_matrix& adjacency, double coupling, reach extent)
{
    // Smoothing is a symmetric map, so its row is its column.
    return smoothed(mean_weights(v, adjacency, 0), adjacency, coupling, extent);
}

matrix mean_weights(vertex_id v, const sparse_matrix& adjacency, std::size_t hops)
{
    const random_walk walk(adjacency, 0);
    matrix weights = zero_matrix(1, adjacency.rows());
    weights[v] = 1;
    for (matrix next; hops > 0; --hops) {
        scale_columns(weights, walk.inverse_degrees());
        gather(adjacency, weights, next);
        weights.swap(next);
    }
    return weights;
}

} // namespace bgl_wcgcn::detail
