// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/decision_graph.hpp>
#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/src/engine/conclude.hpp>
#include <bgl_wcgcn/src/engine/preflight.hpp>
#include <bgl_wcgcn/src/graph/weights.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/partition.hpp>
#include <bgl_wcgcn/src/methods/automatic/automatic.hpp>
#include <bgl_wcgcn/src/methods/automatic/discover.hpp>
#include <bgl_wcgcn/src/methods/automatic/suggest.hpp>
#include <bgl_wcgcn/src/methods/paper/wc_gcn.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {
namespace {

/// One call of the engine, on arguments that have been checked.
class run {
public:
    run(snapshot graph, const partition_options& options, const run_request& request)
        : scope_(options.threads), graph_(std::move(graph)), options_(options),
          random_(request.seed),
          // The visitor is the caller's code, so it runs in the caller's floating-point mode.
          watch_({request.seed, [this, &request](const progress& now) {
                      const float_mode_scope callers(scope_.callers_float_mode());
                      return !request.visitor || request.visitor(now);
                  }})
    {
        rescale_weights(graph_.adjacency);
    }

    partition partition_for(const task& asked)
    {
        const bool all_labelled =
            !asked.wanted ||
            (asked.wanted->count == asked.seeds.communities && asked.seeds.communities > 1);
        partition result = conclude(all_labelled ? learn(asked.seeds) : find_and_learn(asked),
                                    graph_, asked, options_.paper.slp);
        result.stopped = watch_.stopped();
        return result;
    }

    std::vector<vertex_id> centres_for(const task& asked)
    {
        if (!asked.wanted)
            return wc_gcn(graph_, asked.seeds, options_, random_, watch_).select_centres().centres;
        if (asked.seeds.communities == 0)
            return highest_peaks(find_density_peaks(graph_.adjacency, options_.paper.slp),
                                 *asked.wanted);
        std::vector<vertex_id> centres;
        for (const auto& found : partition_for(asked).profiles)
            centres.push_back(found.centre);
        return centres;
    }

    std::vector<suggestion<vertex_id>> suggestions_for(const labelling& seeds, std::size_t count)
    {
        const std::vector<float> confidence = seeds.communities < 2
                                                  ? std::vector<float>(graph_.vertices())
                                                  : partition_for({seeds}).confidence;
        const damped_weights damped(graph_.adjacency);
        return choose_suggestions(graph_, seeds, confidence, count, options_.automatic, random_);
    }

private:
    memberships learn(const labelling& seeds)
    {
        switch (options_.method) {
        case method::paper:
            return wc_gcn(graph_, seeds, options_, random_, watch_).partition();
        case method::gcn:
            return wc_gcn(graph_, seeds, options_, random_, watch_).plain_gcn();
        case method::autoencoder:
            return autoencoder_partition(graph_, seeds, options_.autoencoder, random_, watch_);
        case method::automatic:
            break;
        }
        const damped_weights damped(graph_.adjacency);
        return learn_from_seeds(graph_, seeds, options_.automatic, random_, watch_);
    }

    memberships find(const labelling& seeds, const communities& wanted)
    {
        const damped_weights damped(graph_.adjacency);
        if (wanted.count)
            return learn_by_clustering(graph_, seeds, *wanted.count, options_.automatic, random_,
                                       watch_);
        return discover_communities(graph_, seeds, wanted.resolution, options_.automatic, random_,
                                    watch_);
    }

    /// The default method finds the communities that have no seed. Any other then learns them from
    /// their structure centres, except that without seeds the autoencoder takes only their number.
    memberships find_and_learn(const task& asked)
    {
        memberships found = find(asked.seeds, *asked.wanted);
        if (options_.method == method::automatic || found.communities() < 2 || watch_.stopped())
            return found;

        require_room(graph_, found.communities(), options_);
        const partition first = conclude(std::move(found), graph_, asked, options_.paper.slp);
        labelling seeds{asked.seeds.vertices, first.profiles.size()};
        const bool own_clusters = options_.method == method::autoencoder && seeds.vertices.empty();
        for (std::size_t k = asked.seeds.communities; k < seeds.communities && !own_clusters; ++k)
            seeds.vertices.push_back({first.profiles[k].centre, first.profiles[k].label});
        sort_seeds(seeds.vertices);
        found = learn(seeds);
        pin_seeds(found.strengths, seeds);
        found.structureless = first.structureless;
        return found;
    }

    engine_scope scope_;
    snapshot graph_;
    const partition_options& options_;
    random_stream random_;
    monitor watch_;
};

} // namespace

partition find_partition(snapshot graph, const task& asked, const partition_options& options,
                         const run_request& request)
{
    if (!preflight(graph, asked, options))
        return {.community = std::vector(graph.vertices(), none),
                .confidence = std::vector<float>(graph.vertices()),
                .strengths = {[](vertex_id) { return std::vector<float>(); }},
                .embedding = {[](vertex_id) { return std::span<const float>(); }},
                .unreached = find_unreached(graph, asked),
                .structureless = graph.vertices() != 0};
    return run(std::move(graph), options, request).partition_for(asked);
}

std::vector<vertex_id> find_centres(snapshot graph, const task& asked,
                                    const partition_options& options, const run_request& request)
{
    if (!preflight(graph, asked, options))
        return {};
    return run(std::move(graph), options, request).centres_for(asked);
}

std::vector<suggestion<vertex_id>> find_suggestions(snapshot graph, const labelling& seeds,
                                                    std::size_t count,
                                                    const partition_options& options,
                                                    const run_request& request)
{
    const std::size_t unlabelled = graph.vertices() - seeds.vertices.size();
    if (count > unlabelled)
        refuse("the number of suggestions", static_cast<double>(count),
               "at most the " + std::to_string(unlabelled) + " vertices that have no label");
    preflight(graph, {seeds, communities{}}, options);
    if (count == 0)
        return {};
    return run(std::move(graph), options, request).suggestions_for(seeds, count);
}

} // namespace bgl_wcgcn::detail
