// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/gcn/trainer.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/automatic.hpp>
#include <bgl_wcgcn/src/methods/automatic/calibration.hpp>
#include <bgl_wcgcn/src/methods/automatic/poisson.hpp>
#include <bgl_wcgcn/src/methods/automatic/self_training.hpp>
#include <bgl_wcgcn/src/methods/automatic/unexplained.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>
#include <bgl_wcgcn/src/numerics/k_means.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

memberships all_undecided(const snapshot& graph, std::size_t communities)
{
    return {.strengths = matrix(communities, graph.vertices(), arma::fill::zeros)};
}

/// The share of each community that serves as pseudo-labels rises evenly from `first` to 90%.
memberships widen_and_finish(self_training& training, double first, std::size_t rounds,
                             monitor& watch)
{
    watch.report_step(phase::centres);
    for (std::size_t round = 0; round < rounds && !watch.stopped(); ++round) {
        const double done =
            static_cast<double>(round) / static_cast<double>(std::max<std::size_t>(1, rounds - 1));
        training.widen(std::lerp(first, 0.9, done), round + 1 == rounds);
        watch.report_step(phase::expansion, round, rounds);
    }
    return training.finish();
}

/// Where seeds are many, a GCN sees detail around each that the views have no room for.
void consult_gcn(matrix& strengths, const snapshot& graph, const labelling& seeds,
                 const evidence& known, random_stream random, monitor& watch)
{
    // It takes for granted that neighbours share a community more often than by chance.
    const std::vector<community_id> community = strongest(strengths);
    const auto entries = static_cast<double>(graph.adjacency.entries());
    if (entries == 0 || modularity(graph.adjacency, community) < 0.01 + 2 / std::sqrt(entries))
        return;

    const bool features_are_noise = known.edge_share == 1 && known.has_structure;
    matrix opinion = train_gcn(features_are_noise ? gcn_input(graph.adjacency) : gcn_input(graph),
                               seeds, {.epochs = 60, .learning_rate = 0.035}, random, watch)
                         .strengths;
    // It would all but ignore a community that has far fewer seeds than the others.
    const std::vector<float> counts = seed_counts(seeds);
    for (std::size_t v = 0; v < opinion.n_cols; ++v) {
        if (community[v] == none || counts[community[v]] < 4)
            opinion.col(v).zeros();
    }
    // Beside features that say all that the edges do, it needs many more seeds to earn its place.
    const auto earned = static_cast<float>(0.45 * std::min(1.0, seeds_each(seeds) / 60));
    pool_opinions(strengths, opinion, std::lerp(0.75F, earned, known.completeness));
}

/// The narrow view of whichever source counts most.
matrix& embedding_of(evidence& known)
{
    return std::ranges::max_element(known.views, {}, &view::weight)->points;
}

} // namespace

memberships learn_from_seeds(const snapshot& graph, const labelling& seeds,
                             const automatic_options& options, random_stream random, monitor& watch)
{
    evidence known = gather_evidence(graph, seeds, seeds.communities, options, random.fork(0));
    if (!watch.report_step(phase::embedding))
        throw interrupted();
    if (known.views.empty())
        return all_undecided(graph, seeds.communities);

    self_training training(known, seeds, seeds.communities,
                           known.poisson_weight > 0 ? poisson_scores(graph.adjacency, seeds)
                                                    : matrix(),
                           options, random.fork(1));
    training.start();
    memberships found = widen_and_finish(training, 0.1, options.rounds, watch);
    if (options.network && seeds_each(seeds) >= 12 && !watch.stopped()) {
        watch.enter(phase::training);
        consult_gcn(found.strengths, graph, seeds, known, random.fork(3), watch);
    }

    // A view with no more axes than there are labels has no room to show another community.
    matrix& embedding = embedding_of(known);
    for (view& each : known.views)
        each.weight = each.points.n_rows > seeds.communities ? each.weight : 0;
    if (!watch.stopped())
        found.unexplained = unexplained_group(known.views, seeds, random.fork(2));
    found.embedding = std::move(embedding);
    return found;
}

memberships learn_by_clustering(const snapshot& graph, const labelling& seeds,
                                std::size_t communities, const automatic_options& options,
                                random_stream random, monitor& watch)
{
    evidence known = gather_evidence(graph, seeds, communities, options, random.fork(0));
    if (!watch.report_step(phase::embedding))
        throw interrupted();
    const bool structureless = !known.has_structure;

    const std::vector<bool> is_seed = mark_seeds(seeds, graph.vertices());
    const std::vector<vertex_id> sample = sample_vertices(
        graph.vertices(), std::max<std::size_t>(5000, 30 * communities), random.fork(2),
        [&](vertex_id v) { return !is_seed[v] && is_placed(known.views, v); });
    if (sample.empty()) {
        memberships nothing = all_undecided(graph, communities);
        nothing.structureless = structureless;
        return nothing;
    }

    const std::size_t restarts = std::clamp<std::size_t>(800 / communities, 2, 16);
    const clustering clusters =
        k_means(joint_points(known.views, sample), communities, restarts, random.fork(4),
                arma::normalise(seed_means(known.views, seeds)));
    labelling rough{{}, communities};
    for (std::size_t i = 0; i < sample.size(); ++i)
        rough.vertices.push_back({sample[i], clusters.cluster[i]});
    memberships found =
        learn_from_rough(std::move(known), seeds, rough, options, random.fork(1), watch);
    found.structureless = structureless;
    return found;
}

memberships learn_from_rough(evidence known, const labelling& seeds, const labelling& rough,
                             const automatic_options& options, random_stream random, monitor& watch)
{
    self_training training(known, seeds, rough.communities, {}, options, random);
    training.start(rough.vertices);
    memberships found =
        widen_and_finish(training, 0.5, std::min<std::size_t>(options.rounds, 4), watch);
    found.embedding = std::move(embedding_of(known));
    return found;
}

} // namespace bgl_wcgcn::detail
