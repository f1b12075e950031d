// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/tally.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/proposals.hpp>
#include <bgl_wcgcn/src/methods/automatic/self_training.hpp>
#include <bgl_wcgcn/src/modularity/block_model.hpp>
#include <bgl_wcgcn/src/modularity/carry_over.hpp>
#include <bgl_wcgcn/src/modularity/leiden.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/numerics/k_means.hpp>
#include <bgl_wcgcn/src/numerics/nearest_neighbours.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// `cluster` has the community of each of `sample`, none of which is a seed.
memberships learn_from_clusters(const std::vector<view>& views, const labelling& seeds,
                                std::vector<vertex_id> sample,
                                std::span<const community_id> cluster, std::size_t communities,
                                const automatic_options& options)
{
    const std::size_t vertices = views.front().points->n_cols;
    require_memory(static_cast<double>(vertices) *
                   static_cast<double>(communities * sizeof(float)));
    training_set set{{}, {{}, seeds.communities}, communities};
    for (vertex_id i = 0; i < cluster.size(); ++i)
        set.rough.push_back({i, cluster[i]});
    for (const auto& [vertex, community] : seeds.vertices) {
        set.seeds.vertices.push_back({static_cast<vertex_id>(sample.size()), community});
        sample.push_back(vertex);
    }
    set.views = select_vertices(views, sample);
    monitor unwatched;
    const linear_model model = self_train(set, options, unwatched);

    const auto sharpness = static_cast<float>(usual_sharpness(communities));
    return {.strengths =
                map_vertices(communities, vertices, 256 * communities,
                             [&](auto batch) {
                                 matrix scores =
                                     sharpness * model.scores(select_vertices(views, batch));
                                 const arma::uvec unplaced = arma::find(arma::any(scores, 0) == 0);
                                 softmax_columns(scores);
                                 scores.cols(unplaced).zeros();
                                 return scores;
                             }),
            .trace = [=](vertex_id v, matrix& parts) {
                parts = sharpness * model.scores(traced_views(views, v, parts.n_cols));
            }};
}

sparse_matrix likeness_graph(const std::vector<view>& views, std::span<const vertex_id> sample)
{
    const std::size_t neighbours =
        std::min(tuned::nearest_neighbours, 1 + static_cast<std::size_t>(std::sqrt(sample.size())));
    return nearest_neighbours(joint_points(views, sample), neighbours);
}

/// Empty if `partition` is.
std::vector<community_id> narrowed(std::span<const community_id> partition,
                                   std::span<const vertex_id> sample)
{
    std::vector<community_id> some;
    for (std::size_t i = 0; i < sample.size() && !partition.empty(); ++i)
        some.push_back(partition[sample[i]]);
    return some;
}

sparse_matrix strengths_by_edges(const sparse_matrix& adjacency,
                                 std::span<const community_id> community, std::size_t communities)
{
    const std::size_t work = adjacency.entries() * 32;
    std::vector<sparse_matrix> parts(threads_worth(work));
    for_each_task(parts.size(), work, [&](std::size_t part) {
        sparse_matrix rows{.columns = communities};
        tally links(communities);
        const std::size_t last = adjacency.rows() * (part + 1) / parts.size();
        for (std::size_t u = adjacency.rows() * part / parts.size(); u < last;
             ++u, rows.end_row()) {
            if (community[u] == none)
                continue;
            double degree = 0;
            double most = 0;
            adjacency.for_each_in_row(u, [&](vertex_id v, double weight) {
                links.add(community[v], weight);
                degree += weight;
                most = std::max(most, links[community[v]]);
            });
            const double lead =
                most + degree / static_cast<double>(adjacency.row_size(u)) - links[community[u]];
            links.add(community[u], lead);
            for (const community_id k : links.keys())
                rows.append(k, static_cast<float>(links[k] / (degree + lead)));
            links.clear();
        }
        parts[part] = std::move(rows);
    });
    return stacked(std::move(parts));
}

} // namespace

memberships cluster_views(const std::vector<view>& views, const labelling& seeds,
                          std::size_t communities, const automatic_options& options,
                          random_stream random, std::span<const community_id> former)
{
    const std::size_t vertices = views.front().points->n_cols;
    const std::vector<vertex_id> sample = sample_of(
        placed_vertices(views, mark_seeds(seeds, vertices)),
        std::max(tuned::clustered_sample, tuned::sample_of_each * communities), random.fork(0));
    if (sample.empty())
        return {.strengths = zero_matrix(communities, vertices)};
    const std::size_t restarts =
        std::clamp<std::size_t>(tuned::most_centres / communities, 2, tuned::leading_axes);
    clustering found = k_means(joint_points(views, sample), communities, restarts, random.fork(1),
                               arma::normalise(seed_means(views, seeds)));
    if (!former.empty())
        found.cluster =
            carry_over(likeness_graph(views, sample), narrowed(former, sample),
                       std::move(found.cluster), tuned::resolution_of_likeness, communities);
    return learn_from_clusters(views, seeds, sample, found.cluster, communities, options);
}

memberships cluster_by_likeness(candidates& field, double resolution,
                                const automatic_options& options, random_stream random,
                                std::span<const community_id> former)
{
    const std::vector<view> views = field.features_and_groups();
    const std::vector<vertex_id> sample =
        sample_of(placed_vertices(views), tuned::clustered_sample, random.fork(0));
    const sparse_matrix alike = likeness_graph(views, sample);
    const double scale = tuned::resolution_of_likeness * resolution;
    std::vector<community_id> cluster = carry_over(
        alike, narrowed(former, sample), leiden_from({}, alike, {scale, 3}, random.fork(1)), scale);
    const std::size_t communities = close_gaps(cluster);
    if (communities < 2)
        return cluster_views(views, {}, 2, options, random, former);
    field.make_room_for(communities);
    return learn_from_clusters(field.features_and_groups(), {}, sample, cluster, communities,
                               options);
}

std::vector<community_id> merged_down_to(std::size_t communities, const sparse_matrix& adjacency,
                                         const std::vector<bool>& is_small, random_stream random)
{
    const auto without_small = [&](std::vector<community_id> partition) {
        for (vertex_id v = 0; v < partition.size(); ++v)
            partition[v] = is_small[v] || adjacency.row_size(v) == 0 ? none : partition[v];
        const std::size_t count = number_by_size(partition);
        return std::pair(count, std::move(partition));
    };
    auto [finer, scale, steadiness] = natural_partition(adjacency, 1, random);
    for (std::size_t tries = 0; without_small(finer).first < communities && tries < 4; ++tries)
        finer = leiden(adjacency, {scale *= 2, 2}, random);

    // Each small component becomes one community, which no merge can touch.
    const std::vector<community_id> component = connected_components(adjacency);
    const auto first_free = static_cast<community_id>(close_gaps(finer));
    for (vertex_id v = 0; v < finer.size(); ++v)
        finer[v] = is_small[v] ? first_free + component[v] : finer[v];
    const std::size_t set_aside = close_gaps(finer) - without_small(finer).first;
    merge_indistinct(adjacency, finer, std::numeric_limits<double>::infinity(),
                     communities + set_aside);

    std::vector<community_id> merged = without_small(std::move(finer)).second;
    for (community_id& k : merged)
        k = k == none ? none : std::min(k, static_cast<community_id>(communities - 1));
    return merged;
}

memberships with_strengths_of_edges(const sparse_matrix& adjacency,
                                    std::vector<community_id> community)
{
    for (vertex_id v = 0; v < community.size(); ++v)
        community[v] = adjacency.row_size(v) == 0 ? none : community[v];
    const std::size_t communities = number_by_size(community);
    return {.sparse_strengths =
                strengths_by_edges(adjacency, community, std::max<std::size_t>(1, communities))};
}

} // namespace bgl_wcgcn::detail
