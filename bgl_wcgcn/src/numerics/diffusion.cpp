// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/numerics/diffusion.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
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

/// Some columns less their mean, which grows with every hop and says nothing.
matrix contrasts_of(const matrix& block)
{
    const matrix some =
        block.cols(arma::regspace<arma::uvec>(0, 1 + block.n_cols / 256, block.n_cols - 1));
    return some.each_col() - arma::mean(some, 1);
}

/// Each source feeds the row that it has in place of a community, at every hop.
matrix diffused(const random_walk& walk, std::span<const labelled_vertex> sources, std::size_t rows,
                std::size_t hops)
{
    matrix current = zero_matrix(rows, walk.inverse_degrees().size());
    matrix next;
    for (std::size_t hop = 0; hop < hops; ++hop) {
        const matrix before = contrasts_of(current);
        for (const auto& [vertex, row] : sources)
            current(row, vertex) += std::sqrt(walk.inverse_degrees()[vertex]);
        walk.step(current, next);
        current.swap(next);
        if (has_settled(before, contrasts_of(current)))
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

matrix spread_labels(const sparse_matrix& adjacency, const labelling& seeds,
                     std::span<const std::uint32_t> fold, std::size_t hops)
{
    // Folds go side by side, as many as cost a hop no more than one does.
    const std::size_t folds = std::ranges::max(fold) + 1;
    const std::size_t abreast =
        std::clamp<std::size_t>(2 * kernels::numbers_in_line / seeds.communities, 1, folds);
    const random_walk walk(adjacency, 0);
    matrix total = zero_matrix(seeds.communities, adjacency.rows());
    std::vector<std::vector<labelled_vertex>> groups((folds + abreast - 1) / abreast);
    for (std::size_t i = 0; i < fold.size(); ++i) {
        const auto [vertex, community] = seeds.vertices[i];
        groups[fold[i] / abreast].push_back(
            {vertex, static_cast<community_id>(fold[i] % abreast * seeds.communities + community)});
    }
    for (std::size_t first = 0; first < folds; first += abreast) {
        const std::vector<labelled_vertex>& sources = groups[first / abreast];
        matrix reached =
            diffused(walk, sources, std::min(abreast, folds - first) * seeds.communities, hops);
        for (const auto& [vertex, row] : sources)
            reached.col(vertex)
                .subvec(row - row % seeds.communities, arma::size(seeds.communities, 1))
                .zeros();
        for_each_index(total.n_cols, reached.n_elem * 8, [&](std::size_t v) {
            for (std::size_t row = 0; row < reached.n_rows; row += total.n_rows) {
                for (std::size_t k = 0; k < total.n_rows; ++k)
                    total.at(k, v) += reached.at(row + k, v);
            }
        });
    }
    make_columns_shares(total);
    std::vector<vertex_id> out_of_reach = seed_vertices(seeds);
    std::erase_if(out_of_reach, [&](vertex_id v) { return !is_zero(column_of(total, v)); });
    spread_to_undecided(total, adjacency);
    for (const vertex_id v : out_of_reach)
        total.col(v).zeros();
    return total;
}

std::pair<matrix, matrix> labels_around(const sparse_matrix& adjacency, const labelling& seeds)
{
    const random_walk walk(adjacency, 0);
    matrix far = zero_matrix(seeds.communities, adjacency.rows());
    for (const auto& [vertex, community] : seeds.vertices)
        far(community, vertex) = 1;
    matrix near;
    gather(adjacency, far, near);
    matrix shared_out = near;
    scale_columns(shared_out, walk.inverse_degrees());
    gather(adjacency, shared_out, far);
    for (const auto& [vertex, community] : seeds.vertices) {
        float& own = far(community, vertex);
        const float rounding = 1e-5F * own;
        adjacency.for_each_in_row(vertex, [&](vertex_id v, float weight) {
            own -= weight * weight * walk.inverse_degrees()[v];
        });
        own = std::max(0.0F, own - rounding);
    }
    return {std::move(near), std::move(far)};
}

matrix labels_by_community(std::span<const community_id> part, const labelling& seeds)
{
    const arma::fvec weights =
        static_cast<float>(seeds_each(seeds)) / arma::fvec(seed_counts(seeds));
    matrix counts(seeds.communities, std::ranges::max(part) + 1, arma::fill::value(0.5F));
    for (const auto& [vertex, community] : seeds.vertices)
        counts(community, part[vertex]) += weights[community];
    matrix votes = select_columns(counts, part);
    for (const auto& [vertex, community] : seeds.vertices)
        votes(community, vertex) -= weights[community];
    votes = arma::log(votes);
    votes.each_row() -= arma::mean(votes, 0);
    return votes;
}

} // namespace bgl_wcgcn::detail
