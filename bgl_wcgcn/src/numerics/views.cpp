// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/numerics/views.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {

constexpr std::size_t sample_size = 10'000;

bool are_blank(const std::vector<view>& views)
{
    return std::ranges::all_of(views, [](const view& each) { return is_zero(*each.points); });
}

std::vector<vertex_id> placed_vertices(const std::vector<view>& views,
                                       const std::vector<bool>& excluded)
{
    return vertices_where(views.front().points->n_cols, [&](vertex_id v) {
        const auto places = [&](const view& each) { return !is_zero(column_of(*each.points, v)); };
        return (excluded.empty() || !excluded[v]) && std::ranges::any_of(views, places);
    });
}

std::vector<view> select_vertices(const std::vector<view>& views,
                                  std::span<const vertex_id> vertices)
{
    std::vector<view> narrowed;
    for (const auto& [points, weight, trace] : views)
        narrowed.push_back({share_block(select_columns(*points, vertices)), weight});
    return narrowed;
}

matrix joint_points(const std::vector<view>& views, std::span<const vertex_id> vertices)
{
    matrix joint(0, vertices.size());
    for (const auto& [points, weight, trace] : views)
        joint = arma::join_cols(joint, std::sqrt(weight) * select_columns(*points, vertices));
    normalise_columns(joint);
    return joint;
}

matrix seed_means(const std::vector<view>& views, const labelling& seeds)
{
    const matrix points = joint_points(views, seed_vertices(seeds));
    const std::vector<float> counts = seed_counts(seeds);
    matrix means(points.n_rows, seeds.communities, arma::fill::zeros);
    for (std::size_t i = 0; i < seeds.vertices.size(); ++i) {
        const community_id k = seeds.vertices[i].community;
        means.col(k) += points.col(i) / counts[k];
    }
    return means;
}

std::vector<community_id> nearest_centres(const std::vector<view>& views,
                                          std::span<const vertex_id> vertices,
                                          const matrix& centres)
{
    std::vector<community_id> nearest(vertices.size());
    for_each_batch(vertices, [&](std::size_t first, auto batch) {
        const matrix likeness = product(centres.t(), joint_points(views, batch));
        for (std::size_t i = 0; i < likeness.n_cols; ++i)
            nearest[first + i] = argmax(column_of(likeness, i));
    });
    return nearest;
}

matrix map_vertices(std::size_t rows, std::size_t vertices, const column_source& columns_of)
{
    matrix block(rows, vertices, arma::fill::none);
    for_each_batch(each_alone(vertices), [&](std::size_t first, auto batch) {
        std::ranges::copy(columns_of(batch), column_of(block, first).begin());
    });
    return block;
}

std::vector<view> traced_views(const std::vector<view>& views, vertex_id v, std::size_t columns)
{
    std::vector<view> traced;
    for (const auto& [points, weight, trace] : views)
        traced.push_back({share_block(parts_of(trace, v, points->n_rows, columns)), weight});
    return traced;
}

matrix view_map::place(const matrix& points) const
{
    matrix placed(turn.n_rows, points.n_cols, arma::fill::none);
    for_each_block(points.n_cols, (turn.n_rows + 64) * points.n_elem / 4,
                   [&](std::size_t first, std::size_t last) {
                       matrix block = column_block(placed, first, last);
                       multiply(turn, column_block(points, first, last), block);
                       for (std::size_t v = first; v < last; ++v) {
                           if (!is_zero(column_of(points, v)))
                               placed.unsafe_col(v) += shift;
                       }
                       normalise_columns(block);
                   });
    return placed;
}

matrix view_map::trace(const matrix& parts) const
{
    const arma::fvec point = arma::sum(parts, 1);
    return turn * parts / (arma::norm(turn * point + arma::norm(point) * shift) + 1e-30F);
}

view_map principal_map(const matrix& points, std::size_t axes, float whitening, float offset,
                       random_stream random)
{
    const auto is_known = [&](vertex_id v) { return !is_zero(column_of(points, v)); };
    matrix sample =
        select_columns(points, sample_vertices(points.n_cols, sample_size, random, is_known));
    if (sample.empty())
        return {zero_matrix(1, points.n_rows), arma::fvec(1, arma::fill::zeros)};
    const arma::fvec mean = arma::mean(sample, 1);
    subtract_from_columns(sample, mean);
    auto [variances, turn] =
        leading_axes(outer_product(sample, sample) / static_cast<float>(sample.n_cols), axes);
    variances.clamp(1e-8F, 1);
    const arma::fvec scales = arma::pow(variances, -whitening);
    turn.each_col() %= scales;
    turn.resize(turn.n_rows + 1, turn.n_cols);
    arma::fvec shift = -turn * mean;
    shift.back() = offset * std::sqrt(arma::accu(variances % scales % scales));
    return {std::move(turn), std::move(shift)};
}

double variance_explained(const matrix& block, std::span<const community_id> community,
                          random_stream random)
{
    const std::vector<vertex_id> sample = sample_vertices(
        community.size(), sample_size, random, [&](vertex_id v) { return community[v] != none; });
    std::vector<community_id> group(sample.size());
    std::ranges::transform(sample, group.begin(), [&](vertex_id v) { return community[v]; });
    const std::size_t groups = close_gaps(group);
    matrix points = select_columns(block, sample);
    points.each_col() -= arma::sum(points, 1) / std::max(1.0F, static_cast<float>(points.n_cols));
    matrix sums(points.n_rows, groups, arma::fill::zeros);
    for (std::size_t i = 0; i < group.size(); ++i)
        sums.col(group[i]) += points.col(i);
    const double between = arma::accu(arma::sum(arma::square(sums), 0) /
                                      arma::conv_to<arma::frowvec>::from(community_sizes(group)));
    const double chance = static_cast<double>(groups) / static_cast<double>(group.size() + 1);
    return std::max(0.0, between / (arma::dot(points, points) + 1e-12) - chance) / (1 - chance);
}

} // namespace bgl_wcgcn::detail
