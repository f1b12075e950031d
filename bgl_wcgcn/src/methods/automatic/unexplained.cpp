// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/folds.hpp>
#include <bgl_wcgcn/src/methods/automatic/unexplained.hpp>
#include <bgl_wcgcn/src/metrics/contingency.hpp>
#include <bgl_wcgcn/src/numerics/k_means.hpp>

namespace bgl_wcgcn::detail {
namespace {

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
    const double far = tuned::unexplained_likeness * (1 - 0.5 / std::sqrt(seeds_each));
    std::vector<bool> strange(sizes.size());
    for (std::size_t k = 0; k < sizes.size(); ++k)
        strange[k] =
            sizes[k] >= tuned::unexplained_share * static_cast<double>(points.n_cols + 100) &&
            of_seeds[k] < far * likeness[k] / sizes[k];
    return strange;
}

} // namespace

std::vector<vertex_id> unexplained_group(std::vector<view> views, const labelling& seeds,
                                         random_stream random)
{
    // A view with no more axes than there are labels has no room to show another community.
    std::erase_if(views,
                  [&](const view& each) { return each.points->n_rows <= seeds.communities; });
    if (are_blank(views))
        return {};
    const std::vector<vertex_id> sample =
        sample_of(placed_vertices(views), tuned::small_sample / 2, random.fork(0));
    const matrix points = joint_points(views, sample);
    const clustering found =
        k_means(points, std::min(seeds.communities + 2, tuned::narrow_axes), 2, random.fork(1));
    const labelling some = sample_of_seeds(seeds, tuned::small_sample, random);
    std::vector<bool> strange =
        strange_clusters(found, points, seed_means(views, some), seeds_each(seeds));
    for (const community_id seeded : nearest_centres(views, seed_vertices(some), found.centres))
        strange[seeded] = false;
    const auto first = static_cast<std::size_t>(std::ranges::find(strange, true) - strange.begin());
    if (first == strange.size())
        return {};

    const std::vector<vertex_id> all = each_alone(views.front().points->n_cols);
    const std::vector<community_id> cluster = nearest_centres(views, all, found.centres);
    std::vector<vertex_id> group = placed_vertices(views, mark_seeds(seeds, all.size()));
    std::erase_if(group, [&](vertex_id v) { return !strange[cluster[v]]; });

    // A label on the group's border could draw its neighbours away from their own community.
    const vertex_id typical = sample[(found.centres.col(first).t() * points).index_max()];
    std::ranges::stable_partition(group, [&](vertex_id v) { return v == typical; });
    return group;
}

} // namespace bgl_wcgcn::detail
