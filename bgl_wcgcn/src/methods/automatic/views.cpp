// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/views.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {

bool is_placed(const std::vector<view>& views, vertex_id v)
{
    return std::ranges::any_of(
        views, [&](const view& each) { return !is_zero(column_of(each.points, v)); });
}

std::vector<view> select_vertices(const std::vector<view>& views,
                                  std::span<const vertex_id> vertices)
{
    std::vector<view> narrowed;
    for (const auto& [points, weight] : views)
        narrowed.push_back({select_columns(points, vertices), weight});
    return narrowed;
}

matrix joint_points(const std::vector<view>& views, std::span<const vertex_id> vertices)
{
    matrix joint(0, vertices.size());
    for (const auto& [points, weight] : views)
        joint = arma::join_cols(joint, std::sqrt(weight) * select_columns(points, vertices));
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
    constexpr std::size_t batch = 256;
    std::vector<community_id> nearest(vertices.size());
    for_each_task((vertices.size() + batch - 1) / batch, vertices.size() * centres.n_elem,
                  [&](std::size_t task) {
                      const std::size_t first = task * batch;
                      const matrix likeness =
                          centres.t() *
                          joint_points(views, vertices.subspan(
                                                  first, std::min(batch, vertices.size() - first)));
                      for (std::size_t i = 0; i < likeness.n_cols; ++i)
                          nearest[first + i] = argmax(column_of(likeness, i));
                  });
    return nearest;
}

} // namespace bgl_wcgcn::detail
