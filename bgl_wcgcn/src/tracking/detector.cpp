// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/engine/run.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/input.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/partition.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/tracking/consensus.hpp>
#include <bgl_wcgcn/src/tracking/detector.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {
namespace {

/// The confidence is the share of a vertex's edges that stay in its community.
detection by_edges(std::vector<community_id> community, const sparse_matrix& edges)
{
    std::vector<float> confidence(community.size());
    for (vertex_id u = 0; u < community.size(); ++u) {
        double inside = 0;
        double all = 0;
        edges.for_each_in_row(u, [&](vertex_id v, double weight) {
            inside += community[v] == community[u] ? weight : 0;
            all += weight;
        });
        confidence[u] = community[u] == none || all == 0 ? 0 : static_cast<float>(inside / all);
    }
    return {std::move(community), std::move(confidence)};
}

/// One label cannot tell where its community ends, so it names the clusters that hold its seeds.
detection name_seeded_clusters(detection clusters, const labelling& labels)
{
    std::vector<bool> seeded(clusters.community.size());
    for (const labelled_vertex& seed : labels.vertices) {
        if (clusters.community[seed.vertex] != none)
            seeded[clusters.community[seed.vertex]] = true;
    }
    for (community_id& community : clusters.community)
        community = community != none && seeded[community] ? 0 : none;
    for (const labelled_vertex& seed : labels.vertices) {
        clusters.community[seed.vertex] = 0;
        clusters.confidence[seed.vertex] = 1;
    }
    return clusters;
}

detection by_strengths(matrix strengths, const sparse_matrix& edges, const labelling& seeds)
{
    pin_seeds(strengths, seeds);
    spread_to_undecided(strengths, edges);
    detection found{strongest(strengths)};
    for (std::size_t v = 0; v < strengths.n_cols; ++v)
        found.confidence.push_back(std::ranges::max(column_of(strengths, v)));
    return found;
}

} // namespace

void detector::train(const network_input& input, const snapshot& graph, const labelling& labels,
                     monitor& watch)
{
    const autoencoder_options& options = options_.partition.autoencoder;
    const bool warm = model_ && model_reads_features_ == graph.has_features();
    if (!warm)
        model_.emplace(input, graph.adjacency, options, fresh_stream(), watch);
    model_reads_features_ = graph.has_features();
    model_->train(input, graph.adjacency, labels, warm ? options_.warm_epochs : options.epochs,
                  watch);
}

detection detector::by_own_clusters(const snapshot& graph, detection rough, monitor& watch)
{
    // The classifier has a row for each community, so it takes only the largest.
    constexpr std::size_t most_communities = 256;
    const blas_seat seat;
    number_by_size(rough.community);
    const auto sizable = std::ranges::count_if(community_sizes(rough.community),
                                               [](double size) { return size >= 3; });
    const std::size_t count = std::min(static_cast<std::size_t>(sizable), most_communities);
    if (count < 2)
        return rough;
    std::vector<bool> eligible(graph.vertices());
    for (std::size_t v = 0; v < eligible.size(); ++v)
        eligible[v] = rough.community[v] < count;

    const network_input input = autoencoder_input(graph, random_.fork(0));
    train(input, graph, {}, watch);
    const labelling labels = cluster_codes(model_->codes(), eligible, count, fresh_stream());
    train(input, graph, labels, watch);
    const detection found =
        by_strengths(classify(*model_, graph, labels).strengths, graph.adjacency, {});
    for (std::size_t v = 0; v < eligible.size(); ++v) {
        if (eligible[v]) {
            rough.community[v] = found.community[v];
            rough.confidence[v] = found.confidence[v];
        }
    }
    return rough;
}

detection detector::by_method(snapshot graph, const task& asked, bgl_wcgcn::method method,
                              monitor& watch)
{
    partition_options options = options_.partition;
    options.method = method;
    partition found = find_partition(std::move(graph), asked, options, random_.next(), watch);
    return {std::move(found.community), std::move(found.confidence)};
}

detection detector::clusters_of(const recollection& past, const sparse_matrix& features,
                                monitor& watch)
{
    if (features.entries() == 0)
        return by_edges(resolve(past, options_.resolution, fresh_stream()), past.edges);
    return by_method({past.edges, features}, {{}, communities{{}, options_.resolution.value_or(1)}},
                     method::automatic, watch);
}

detection detector::without_labels(const recollection& past, const sparse_matrix& features,
                                   monitor& watch)
{
    switch (options_.partition.method) {
    case method::automatic:
        return clusters_of(past, features, watch);
    case method::autoencoder:
        return by_own_clusters({past.edges, features}, clusters_of(past, features, watch), watch);
    default:
        return by_method({past.edges, features},
                         {{}, communities{{}, options_.resolution.value_or(1)}},
                         options_.partition.method, watch);
    }
}

detection detector::with_labels(const recollection& past, const sparse_matrix& features,
                                const labelling& labels, monitor& watch)
{
    if (labels.communities < 2)
        return name_seeded_clusters(clusters_of(past, features, watch), labels);
    const blas_seat seat;
    snapshot graph{past.edges, features};
    if (options_.partition.method == method::autoencoder) {
        train(autoencoder_input(graph, random_.fork(0)), graph, labels, watch);
        return by_strengths(classify(*model_, graph, labels).strengths, past.edges, labels);
    }
    if (options_.partition.method != method::automatic || graph.has_features())
        return by_method(std::move(graph), {labels}, options_.partition.method, watch);

    const id_table<std::vector<float>> learned =
        find_partition(std::move(graph), {labels}, options_.partition, random_.next(), watch)
            .strengths;
    matrix strengths(learned.width, past.edges.rows());
    for (vertex_id v = 0; v < strengths.n_cols; ++v)
        std::ranges::copy(learned.at(v), strengths.colptr(v));
    temper_by_edges(strengths, past.edges, labels, resolve(past, std::nullopt, fresh_stream()));
    return by_strengths(std::move(strengths), past.edges, labels);
}

} // namespace bgl_wcgcn::detail
