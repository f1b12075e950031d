// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/members.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/graph/small_components.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/input.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/partition.hpp>
#include <bgl_wcgcn/src/numerics/k_means.hpp>

namespace bgl_wcgcn::detail {
namespace {

/// Whether each vertex is within `hops` edges of a labelled one.
std::vector<bool> near_labels(const sparse_matrix& adjacency, const labelling& labels, int hops)
{
    std::vector<bool> near(adjacency.rows());
    for (const labelled_vertex& label : labels.vertices)
        near[label.vertex] = true;
    for (int hop = 0; hop < hops; ++hop) {
        const std::vector<bool> nearer = near;
        for (vertex_id u = 0; u < near.size(); ++u)
            near[u] = nearer[u] || std::ranges::any_of(adjacency.row_indices(u),
                                                       [&](vertex_id v) { return nearer[v]; });
    }
    return near;
}

/// The seeds, and as many of each community's surest members as make up `share` of the vertices.
labelling with_surest_members(const labelling& seeds, matrix strengths, double share)
{
    constexpr double most_added = 2048;
    for (const labelled_vertex& seed : seeds.vertices)
        strengths.col(seed.vertex).zeros();
    const double added = std::min(share * static_cast<double>(strengths.n_cols), most_added);
    const auto quota = static_cast<std::size_t>(added / static_cast<double>(seeds.communities)) + 1;

    labelling widened = seeds;
    auto members = members_of(strongest(strengths), seeds.communities);
    for (community_id k = 0; k < members.size(); ++k) {
        std::ranges::stable_sort(members[k], std::greater{},
                                 [&](vertex_id v) { return strengths.at(k, v); });
        for (std::size_t i = 0; i < std::min(quota, members[k].size()); ++i)
            widened.vertices.push_back({members[k][i], k});
    }
    sort_seeds(widened.vertices);
    return widened;
}

/// The vertices with features or, failing any, those of components that could hold a community.
std::vector<bool> worth_clustering(const snapshot& graph, std::size_t communities)
{
    std::vector<bool> worth =
        in_small_components(connected_components(graph.adjacency), {}, communities);
    for (std::size_t v = 0; v < worth.size(); ++v)
        worth[v] = graph.has_features() ? graph.features.row_size(v) != 0 : !worth[v];
    return worth;
}

} // namespace

memberships classify(graph_autoencoder& model, const snapshot& graph, const labelling& labels)
{
    memberships found{.embedding = model.codes()};
    found.strengths = model.logits(found.embedding, labels);
    softmax_columns(found.strengths);

    // Far from every label, a sketch is noise; and a code of zeros has met no feature.
    const std::vector<bool> in_reach = graph.has_features()
                                           ? std::vector(graph.vertices(), true)
                                           : near_labels(graph.adjacency, labels, 3);
    for (std::size_t v = 0; v < graph.vertices(); ++v) {
        if (!in_reach[v] || found.embedding.col(v).is_zero())
            found.strengths.col(v).zeros();
    }
    return found;
}

labelling cluster_codes(const matrix& codes, const std::vector<bool>& eligible,
                        std::size_t communities, random_stream random)
{
    const std::vector<vertex_id> sample =
        sample_vertices(codes.n_cols, std::max<std::size_t>(4096, 16 * communities), random.fork(0),
                        [&](vertex_id v) { return eligible[v]; });
    labelling labels{{}, communities};
    if (sample.empty())
        return labels;
    matrix points = select_columns(codes, sample);
    normalise_columns(points);
    points.each_col() -= arma::mean(points, 1);
    normalise_columns(points);

    const clustering found = k_means(points, communities, 4, random.fork(1));
    auto members = members_of(found.cluster, communities);
    for (community_id k = 0; k < communities; ++k) {
        std::ranges::stable_sort(members[k], std::greater{}, [&](std::size_t i) {
            return arma::dot(points.col(i), found.centres.col(k));
        });
        for (std::size_t i = 0; 2 * i < members[k].size(); ++i)
            labels.vertices.push_back({sample[members[k][i]], k});
    }
    sort_seeds(labels.vertices);
    return labels;
}

memberships autoencoder_partition(const snapshot& graph, labelling seeds,
                                  const autoencoder_options& options, random_stream random,
                                  monitor& watch)
{
    const network_input input = autoencoder_input(graph, random.fork(0));
    graph_autoencoder model(input, graph.adjacency, options, random.fork(1), watch);
    if (seeds.vertices.empty()) {
        const stage clustering(0.4);
        watch.enter(phase::expansion);
        model.train(input, graph.adjacency, {}, options.epochs, watch);
        if (watch.stopped())
            throw interrupted();
        seeds = cluster_codes(model.codes(), worth_clustering(graph, seeds.communities),
                              seeds.communities, random.fork(2));
    }

    const std::size_t rounds = options.self_training_rounds;
    watch.enter(phase::training, 0, rounds + 1);
    const auto train_and_classify = [&](const labelling& labels, std::size_t epochs, double share) {
        const stage whole(share);
        {
            const stage training(0.8);
            model.train(input, graph.adjacency, labels, epochs, watch);
        }
        return classify(model, graph, seeds);
    };
    memberships found =
        train_and_classify(seeds, options.epochs, 3 / static_cast<double>(3 + rounds));

    completes([&] {
        for (std::size_t round = 1; round <= rounds && !watch.stopped(); ++round) {
            const double share = 0.25 * static_cast<double>(round) / static_cast<double>(rounds);
            found.embedding.reset();
            const labelling labels = with_surest_members(seeds, found.strengths, share);
            watch.enter(phase::training, round, rounds + 1);
            found = train_and_classify(labels, (options.epochs + 2) / 3,
                                       1 / static_cast<double>(rounds + 1 - round));
        }
    });
    found.embedding.resize(found.embedding.n_rows, graph.vertices());
    return found;
}

} // namespace bgl_wcgcn::detail
