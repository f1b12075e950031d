// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/crumbs.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/tally.hpp>
#include <bgl_wcgcn/src/methods/automatic/automatic.hpp>
#include <bgl_wcgcn/src/methods/automatic/discover.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/numerics/nearest_neighbours.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

// The number of communities that the first views are made for.
constexpr std::size_t first_guess = 8;

void require_room_for_strengths(const snapshot& graph, std::size_t communities)
{
    require_memory(static_cast<double>(graph.vertices()) * static_cast<double>(communities) *
                   sizeof(float));
}

/// Leiden on the graph that joins each vertex of a sample to those that lie nearest it.
labelling cluster_by_likeness(const std::vector<view>& views, double resolution,
                              random_stream random)
{
    const std::vector<vertex_id> sample =
        sample_vertices(views.front().points.n_cols, 8000, random.fork(0),
                        [&](vertex_id v) { return is_placed(views, v); });
    const auto neighbours = std::clamp<std::size_t>(sample.size() / 8, 2, 20);
    std::vector<community_id> cluster =
        natural_partition(nearest_neighbours(joint_points(views, sample), neighbours), 0.3,
                          resolution, random.fork(1));
    labelling rough{{}, close_gaps(cluster)};
    for (std::size_t i = 0; i < sample.size(); ++i)
        rough.vertices.push_back({sample[i], cluster[i]});
    return rough;
}

/// A vertex's strengths are its edges' shares, with its own community put ahead by one edge.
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

sparse_matrix cluster_by_edges(const snapshot& graph, double resolution, random_stream random)
{
    std::vector<community_id> community = natural_partition(graph.adjacency, 1, resolution, random);
    pool_small_components(graph.adjacency, community);
    const std::size_t communities = number_by_size(community);
    return strengths_by_edges(graph.adjacency, community, communities);
}

memberships discover_without_seeds(const snapshot& graph, double resolution,
                                   const automatic_options& options, random_stream random,
                                   monitor& watch)
{
    feature_views features = view_features(graph, first_guess, options, random.fork(0));
    if (!watch.report_step(phase::embedding))
        throw interrupted();
    if (features.coupling.completeness(3) < 1) {
        edge_views edges = view_edges(graph.adjacency, {}, {first_guess}, random.fork(1));
        if (edges.has_structure)
            return {.sparse_strengths = cluster_by_edges(graph, resolution, random.fork(2)),
                    .embedding = edges.wide()};
        if (!features.has_structure)
            return {.strengths = matrix(1, graph.vertices(), arma::fill::ones),
                    .embedding = edges.empty() ? std::move(features.narrow) : edges.wide(),
                    .structureless = true};
    }

    evidence known;
    known.add(std::move(features), 1);
    const labelling rough = cluster_by_likeness(known.views, resolution, random.fork(3));
    if (rough.communities < 2 && resolution >= 1)
        return learn_by_clustering(graph, {}, 2, options, random.fork(4), watch);
    require_room_for_strengths(graph, rough.communities);
    if (rough.communities > first_guess) {
        known = {};
        known.add(view_features(graph, rough.communities, options, random.fork(0)), 1);
    }
    return learn_from_rough(std::move(known), {}, rough, options, random.fork(4), watch);
}

} // namespace

memberships discover_communities(const snapshot& graph, const labelling& seeds, double resolution,
                                 const automatic_options& options, random_stream random,
                                 monitor& watch)
{
    memberships found = discover_without_seeds(graph, resolution, options, random.fork(0), watch);
    if (seeds.communities == 0)
        return found;

    // Whatever holds no seed is a community still to be named.
    const std::vector<community_id> community = strongest(found);
    std::vector<bool> unnamed(found.communities());
    for (const community_id k : community) {
        if (k != none)
            unnamed[k] = true;
    }
    for (const labelled_vertex& seed : seeds.vertices) {
        if (community[seed.vertex] != none)
            unnamed[community[seed.vertex]] = false;
    }
    found = {};
    const auto more = static_cast<std::size_t>(std::ranges::count(unnamed, true));
    require_room_for_strengths(graph, seeds.communities + more);
    return more == 0 ? learn_from_seeds(graph, seeds, options, random.fork(1), watch)
                     : learn_by_clustering(graph, seeds, seeds.communities + more, options,
                                           random.fork(1), watch);
}

} // namespace bgl_wcgcn::detail
