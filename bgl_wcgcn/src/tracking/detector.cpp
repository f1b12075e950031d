// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/engine/run.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/input.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/partition.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/tracking/detector.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {
namespace {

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
    const bool warm = model_ && model_reads_features_ == graph.has_features() &&
                      model_->inputs() == input.rows->columns;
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

detection detector::by_engine(snapshot graph, const task& asked, bgl_wcgcn::method method,
                              monitor& watch)
{
    partition_options options = options_.partition;
    options.method = method;
    options.keep_model = false;
    partition found = find_partition(std::move(graph), asked, options, random_.next(), watch);
    return {std::move(found.community), std::move(found.confidence)};
}

detection detector::without_labels(const snapshot& graph, monitor& watch)
{
    if (options_.partition.method != method::autoencoder)
        return by_engine(graph, unlabelled(), options_.partition.method, watch);
    return by_own_clusters(graph, by_engine(graph, unlabelled(), method::automatic, watch), watch);
}

detection detector::with_labels(const snapshot& graph, const labelling& labels, monitor& watch)
{
    if (labels.communities < 2)
        return name_seeded_clusters(by_engine(graph, unlabelled(), method::automatic, watch),
                                    labels);
    if (options_.partition.method != method::autoencoder)
        return by_engine(graph, {labels}, options_.partition.method, watch);
    const blas_seat seat;
    train(autoencoder_input(graph, random_.fork(0)), graph, labels, watch);
    return by_strengths(classify(*model_, graph, labels).strengths, graph.adjacency, labels);
}

void detector::serialize(archive& stored, unsigned)
{
    bool has_model = model_.has_value();
    stored(random_, model_reads_features_, has_model);
    if (has_model)
        stored(stored.loads() ? model_.emplace(options_.partition.autoencoder) : *model_);
}

} // namespace bgl_wcgcn::detail
