// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/unexplained.hpp>
#include <bgl_wcgcn/src/metrics/contingency.hpp>
#include <bgl_wcgcn/src/numerics/k_means.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

namespace bgl_wcgcn::detail {
namespace {

constexpr double least_share = 0.08;
constexpr std::size_t most_clusters = 24;

/// The clusters that are large, and that every community's seeds are far less like than their own
/// members are. Few seeds may all be unusual by chance, so they must be farther still.
std::vector<bool> strange_clusters(const clustering& found, const matrix& points,
                                   const matrix& seed_means, double seeds_each)
{
    std::vector<double> sizes(found.centres.n_cols);
    std::vector<double> likeness(found.centres.n_cols);
    for (std::size_t i = 0; i < points.n_cols; ++i) {
        const community_id k = found.cluster[i];
        ++sizes[k];
        likeness[k] += arma::dot(points.unsafe_col(i), found.centres.unsafe_col(k));
    }
    const arma::fvec of_seeds = arma::max(found.centres.t() * seed_means, 1);
    const double far = 0.35 - 0.2 / std::sqrt(seeds_each);
    std::vector<bool> strange(sizes.size());
    for (std::size_t k = 0; k < sizes.size(); ++k)
        strange[k] = sizes[k] >= std::max(10.0, least_share * static_cast<double>(points.n_cols)) &&
                     of_seeds[k] < far * likeness[k] / sizes[k];
    return strange;
}

} // namespace

std::vector<vertex_id> unexplained_group(const std::vector<view>& views, const labelling& seeds,
                                         random_stream random)
{
    const std::size_t vertices = views.front().points.n_cols;
    const std::vector<vertex_id> sample = sample_vertices(
        vertices, 1000, random.fork(0), [&](vertex_id v) { return is_placed(views, v); });
    if (sample.empty())
        return {};
    const matrix points = joint_points(views, sample);
    const clustering found =
        k_means(points, std::min(seeds.communities + 2, most_clusters), 2, random.fork(1));
    const std::vector<bool> strange =
        strange_clusters(found, points, seed_means(views, seeds), seeds_each(seeds));
    if (std::ranges::find(strange, true) == strange.end())
        return {};

    const std::vector<bool> is_seed = mark_seeds(seeds, vertices);
    const std::vector<vertex_id> candidates =
        sample_vertices(vertices, vertices, random,
                        [&](vertex_id v) { return !is_seed[v] && is_placed(views, v); });
    const std::vector<community_id> cluster = nearest_centres(views, candidates, found.centres);
    std::vector<vertex_id> group;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (strange[cluster[i]])
            group.push_back(candidates[i]);
    }
    return group;
}

} // namespace bgl_wcgcn::detail
