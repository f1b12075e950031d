// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/decision_graph.hpp>
#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/src/engine/conclude.hpp>
#include <bgl_wcgcn/src/engine/continuation.hpp>
#include <bgl_wcgcn/src/engine/preflight.hpp>
#include <bgl_wcgcn/src/engine/run.hpp>
#include <bgl_wcgcn/src/graph/weights.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/partition.hpp>
#include <bgl_wcgcn/src/methods/automatic/edge_weights.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_views.hpp>
#include <bgl_wcgcn/src/methods/automatic/labelled.hpp>
#include <bgl_wcgcn/src/methods/automatic/leaks.hpp>
#include <bgl_wcgcn/src/methods/automatic/suggest.hpp>
#include <bgl_wcgcn/src/methods/automatic/unlabelled.hpp>
#include <bgl_wcgcn/src/methods/model/classifier.hpp>
#include <bgl_wcgcn/src/methods/paper/wc_gcn.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <stdexcept>

namespace bgl_wcgcn::detail {
namespace {

constexpr const char* another_graph = "the graph is not the one that gave this result";

/// One call of the engine, on arguments that have been checked.
class run {
public:
    run(snapshot graph, const partition_options& options, std::uint64_t seed, monitor& watch,
        std::optional<weighting> weights = {})
        : graph_(std::move(graph)), options_(options), random_(seed), watch_(watch),
          weighting_(weights)
    {
        const uninterrupted brief;
        rescale_weights(graph_.adjacency);
    }

    partition partition_for(const task& asked)
    {
        const bool all_labelled =
            !asked.wanted ||
            (asked.wanted->count == asked.seeds.communities && asked.seeds.communities > 1);
        memberships found = [&] {
            const stage learning(0.9);
            return all_labelled ? learn(asked.seeds) : find_and_learn(asked);
        }();
        return conclude(std::move(found), graph_, asked, options_.paper.slp, watch_);
    }

    /// If the visitor stops the run before the method has a partition, a rough one stands in.
    partition partition_at_hand(const task& asked)
    {
        partition result;
        if (!completes([&] { result = partition_for(asked); }))
            result = conclude_unlearned(graph_, asked);
        if (axes_ && !watch_.stopped())
            completes([&] {
                result.model = {std::make_shared<const classifier>(
                    graph_, *axes_, weighting_->power, result, random_.fork(2))};
            });
        result.seeds = seed_vertices(asked.seeds);
        result.continues = continued_communities(result.community, result.profiles.size(), asked);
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
        for (const auto& found : partition_at_hand(asked).profiles)
            centres.push_back(found.centre);
        return centres;
    }

    std::vector<suggestion<vertex_id>> suggestions_for(const labelling& seeds, std::size_t count)
    {
        const raised_weights weights = prepare_default(seeds);
        candidates field(graph_, seeds, communities_to_expect(seeds, count), options_.automatic,
                         random_.fork(0));
        std::vector<float> confidence(graph_.vertices());
        if (seeds.communities > 1) {
            const stage partitioning(0.5);
            confidence = confidence_of(
                learn_from_seeds(field, seeds, options_.automatic, random_.fork(1), watch_), graph_,
                {seeds});
        }
        return choose_suggestions(field, seeds, confidence, count, random_);
    }

    std::vector<std::vector<feature_effect>> effects_for(const task& asked,
                                                         std::span<const question> questions)
    {
        questions_ = questions;
        const partition again = partition_for(asked);
        std::vector<std::vector<feature_effect>> effects;
        for (const auto& [v, own, runner_up, confidence] : questions) {
            if (again.confidence[v] != confidence ||
                std::max(own, runner_up) >= again.origins.size())
                throw std::invalid_argument(another_graph);
            const auto& [parts, heights] = traced_[effects.size()];
            effects.push_back(largest_effects(
                parts.row(again.origins[own]) - parts.row(again.origins[runner_up]), heights));
        }
        return effects;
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
        const raised_weights weights = prepare_default(seeds);
        candidates field(graph_, seeds, seeds.communities, options_.automatic, random_.fork(0));
        return taken_from(
            field, learn_from_seeds(field, seeds, options_.automatic, random_.fork(1), watch_));
    }

    memberships find(const task& asked)
    {
        const raised_weights weights = prepare_default(asked.seeds);
        candidates field(graph_, asked.seeds, communities_to_expect(asked.seeds, *asked.wanted),
                         options_.automatic, random_.fork(0));
        return taken_from(
            field, find_communities(field, asked, options_.automatic, random_.fork(1), watch_));
    }

    /// Keeps what is wanted of the candidates, before they go.
    memberships taken_from(const candidates& field, memberships found)
    {
        if (options_.keep_model && options_.method == method::automatic)
            axes_ = field.axes();
        const tracer trace = std::exchange(found.trace, {});
        for (const question& each : questions_)
            traced_.push_back(
                {parts_of(trace, each.vertex, found.communities(), 2 * graph_.features.columns()),
                 heights_around(each.vertex, graph_, field.axes())});
        return found;
    }

    raised_weights prepare_default(const labelling& seeds)
    {
        drop_leaking_columns(graph_.features, seeds);
        if (!weighting_)
            weighting_ = best_weighting(graph_.adjacency, random_);
        return {graph_.adjacency, *weighting_};
    }

    /// The default method finds the communities that have no seed. Any other then learns them from
    /// their structure centres, except that without seeds the autoencoder takes only their number.
    memberships find_and_learn(const task& asked)
    {
        memberships found = [&] {
            const stage finding(options_.method == method::automatic ? 1 : 0.4);
            return find(asked);
        }();
        if (options_.method == method::automatic || found.communities() < 2 || watch_.stopped())
            return found;

        const partition first =
            conclude(std::move(found), graph_, asked, options_.paper.slp, watch_);
        if (watch_.stopped())
            throw interrupted();
        // A network has an output for each community, so the tiny ones share one.
        labelling seeds = asked.seeds;
        community_id of_tiny = none;
        for (const auto& each : std::span(first.profiles).subspan(asked.seeds.communities)) {
            const community_id own = each.tiny && of_tiny != none
                                         ? of_tiny
                                         : static_cast<community_id>(seeds.communities++);
            of_tiny = each.tiny ? own : of_tiny;
            seeds.vertices.push_back({each.centre, own});
        }
        if (options_.method == method::autoencoder && asked.seeds.vertices.empty())
            seeds.vertices.clear();
        require_room(graph_, seeds.communities, options_);
        sort_seeds(seeds.vertices);
        found = learn(seeds);
        pin_seeds(found.strengths, seeds);
        found.structureless = first.structureless;
        return found;
    }

    blas_seat seat_;
    snapshot graph_;
    const partition_options& options_;
    random_stream random_;
    monitor& watch_;
    std::optional<weighting> weighting_; ///< For the default method; found when first needed.
    std::optional<feature_axes> axes_;
    std::span<const question> questions_;
    std::vector<std::pair<matrix, arma::frowvec>> traced_; ///< The parts and heights for each.
};

partition all_unreached(const snapshot& graph, const task& asked)
{
    return {.community = std::vector(graph.vertices(), none),
            .confidence = std::vector<float>(graph.vertices()),
            .strengths = {[](vertex_id) { return std::vector<float>(); }},
            .embedding = {[](vertex_id) { return std::span<const float>(); }},
            .unreached = find_unreached(graph, asked),
            .structureless = graph.vertices() != 0};
}

} // namespace

partition find_partition(snapshot graph, const task& asked, const partition_options& options,
                         std::uint64_t seed, monitor& watch)
{
    if (!preflight(graph, asked, options))
        return all_unreached(graph, asked);
    return run(std::move(graph), options, seed, watch, weighting{}).partition_for(asked);
}

partition find_partition(snapshot graph, const task& asked, const partition_options& options,
                         const run_request& request)
{
    if (!preflight(graph, asked, options))
        return all_unreached(graph, asked);
    const engine_scope scope(options.threads);
    monitor watch(request, scope.callers_float_mode(), graph.entries());
    const std::size_t vertices = graph.vertices();
    partition result = run(std::move(graph), options, request.seed, watch).partition_at_hand(asked);
    if (options.method == method::automatic && !result.stopped)
        result.recipe =
            std::make_shared<const recipe>(recipe{asked, options, request.seed, vertices});
    return result;
}

std::vector<std::vector<feature_effect>> find_effects(snapshot graph, const recipe& repeated,
                                                      std::span<const question> questions)
{
    const auto& [asked, options, seed, vertices] = repeated;
    if (graph.vertices() != vertices)
        throw std::invalid_argument(another_graph);
    if (!graph.has_features())
        return std::vector<std::vector<feature_effect>>(questions.size());
    preflight(graph, asked, options);
    const engine_scope scope(options.threads);
    monitor unwatched;
    return run(std::move(graph), options, seed, unwatched).effects_for(asked, questions);
}

std::vector<vertex_id> find_centres(snapshot graph, const task& asked,
                                    const partition_options& options, const run_request& request)
{
    if (!preflight(graph, asked, options))
        return {};
    const engine_scope scope(options.threads);
    monitor watch(request, scope.callers_float_mode(), graph.entries());
    std::vector<vertex_id> centres;
    completes(
        [&] { centres = run(std::move(graph), options, request.seed, watch).centres_for(asked); });
    return centres;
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
    const engine_scope scope(options.threads);
    monitor watch(request, scope.callers_float_mode(), graph.entries(), on_stop::abandon);
    std::vector<suggestion<vertex_id>> suggestions;
    completes([&] {
        suggestions =
            run(std::move(graph), options, request.seed, watch).suggestions_for(seeds, count);
    });
    return suggestions;
}

} // namespace bgl_wcgcn::detail
