// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/agreement.hpp>
#include <bgl_wcgcn/detail/modularity.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/graph/small_components.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/judge.hpp>
#include <bgl_wcgcn/src/methods/automatic/labelled.hpp>
#include <bgl_wcgcn/src/methods/automatic/proposals.hpp>
#include <bgl_wcgcn/src/methods/automatic/unlabelled.hpp>
#include <bgl_wcgcn/src/modularity/block_model.hpp>
#include <bgl_wcgcn/src/modularity/carry_over.hpp>
#include <bgl_wcgcn/src/modularity/constants.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

struct proposal {
    evidence_source source;
    memberships found;
    double steadiness = 1;
    std::vector<community_id> community = strongest(found);
};

/// Communities that are there only because they were asked for deserve no confidence.
void level_with_chance(memberships& found, std::size_t communities)
{
    if (found.is_sparse())
        found = {.strengths = dense_strengths(found, communities), .structureless = true};
    found.strengths.each_col([](arma::fvec& each) { each += 0.99F * (arma::mean(each) - each); });
}

/// Judges between the partitions that edges and features propose.
class partition_judge {
public:
    partition_judge(candidates& field, const task& asked, const automatic_options& options,
                    random_stream random)
        : field_(field), adjacency_(field.graph().adjacency), wanted_(*asked.wanted),
          former_(asked.former), options_(options), random_(random)
    {
    }

    memberships choose() const
    {
        const bool are_dense =
            field_.eigenvalues_beyond_chance(1) != 0 || is_modular(adjacency_, random_);
        const bool edges_show = are_dense || field_.eigenvalues_beyond_chance(-1) != 0;
        const bool features_show = field_.features_have_structure();
        proposal chosen = !edges_show && features_show ? from_features()
                          : wanted_.count              ? most_likely(*wanted_.count)
                          : are_dense                  ? at_natural_scale()
                          : edges_show                 ? by_linking_pattern()
                                                       : components();
        if (edges_show && features_show)
            chosen = better_supported(std::move(chosen), from_features());
        chosen.found.structureless = !edges_show && !features_show && !has_separate_parts();
        if (chosen.found.structureless && wanted_.count)
            level_with_chance(chosen.found, *wanted_.count);
        chosen.found.evidence = {
            {chosen.found.structureless ? evidence_source::nothing : chosen.source, 1}};
        for (const evidence_source source : {chosen.source, evidence_source::own_features}) {
            if (chosen.found.embedding.empty() && !field_.of(source).views.empty())
                chosen.found.embedding =
                    *field_.of(source)
                         .views[source == evidence_source::dense_groups ? 1 : 0]
                         .points;
        }
        chosen.found.embedding.resize(chosen.found.embedding.n_rows, adjacency_.rows());
        return std::move(chosen.found);
    }

private:
    proposal of_edges(std::vector<community_id> community, double steadiness = 1) const
    {
        return {evidence_source::dense_groups,
                with_strengths_of_edges(adjacency_, std::move(community)), steadiness};
    }

    proposal components() const { return of_edges(connected_components(adjacency_)); }

    bool has_separate_parts() const
    {
        std::vector<community_id> component = connected_components(adjacency_);
        const std::vector<bool> is_small = in_small_components(adjacency_, {}, 2);
        for (vertex_id v = 0; v < component.size(); ++v)
            component[v] = is_small[v] || adjacency_.row_size(v) == 0 ? none : component[v];
        return close_gaps(component) > 1;
    }

    /// In a sparse graph Leiden can miss a few large communities that the spectrum shows, so the
    /// block model chooses between the two unless Leiden's are clear.
    proposal at_natural_scale() const
    {
        const stage searching(0.7);
        auto [community, scale, steadiness] =
            natural_partition(adjacency_, wanted_.resolution, random_);
        const arma::fvec& values = field_.spectrum(1).axes.values;
        if (steadiness < tuned::steady && values.size() > 2) {
            const std::size_t count =
                2 + arma::index_min(arma::diff(values.tail(values.size() - 1)));
            std::vector<community_id> spectral = within_components(
                strongest(cluster_views(field_.spectral_views(field_.spectrum(1).axes, count), {},
                                        count, options_, random_)));
            const double price = tuned::price_of_few / wanted_.resolution;
            merge_indistinct(adjacency_, spectral, price);
            if (description_gain(adjacency_, spectral, price) >
                description_gain(adjacency_, community, price))
                community = spectral;
            // What the spectrum bears out is steady, however much Leiden wavers.
            steadiness = std::max(steadiness, adjusted_rand_index({community, spectral}));
        }
        if (!former_.empty())
            community =
                within_components(carry_over(adjacency_, former_, std::move(community), scale));
        return of_edges(std::move(community), steadiness);
    }

    /// Splits each community among the components that it spans.
    std::vector<community_id> within_components(std::span<const community_id> community) const
    {
        return intersection(connected_components(adjacency_), community);
    }

    /// K classes that avoid themselves give K - 1 negative eigenvalues.
    proposal by_linking_pattern() const
    {
        const evidence_source source = evidence_source::linking_pattern;
        const std::vector<community_id> side =
            strongest(cluster_views({field_.of(source).views.back()}, {},
                                    field_.eigenvalues_beyond_chance(-1) + 1, options_, random_));
        return {source, with_strengths_of_edges(adjacency_, within_components(side))};
    }

    /// The block model chooses between merging and spectral clustering.
    proposal most_likely(std::size_t count) const
    {
        const stage searching(0.7);
        const std::vector<bool> is_small = in_small_components(adjacency_, {}, count);
        std::vector<std::vector<community_id>> merged(restarts_for(adjacency_));
        std::vector<double> gains(merged.size());
        for_each_task(merged.size(), adjacency_.entries() * 4096, [&](std::size_t i) {
            merged[i] = merged_down_to(count, adjacency_, is_small, random_.fork(i));
            const bool has_enough = community_sizes(merged[i]).size() == count;
            gains[i] = has_enough ? description_gain(adjacency_, merged[i], tuned::price_of_few)
                                  : -HUGE_VAL;
        });
        const auto leader = std::ranges::max_element(gains);
        proposal best = of_edges(std::move(merged[leader - gains.begin()]));
        double best_gain = *leader;

        // The mirror image that a bipartite graph's spectrum has must not displace its communities.
        const bool lacks_groups = field_.eigenvalues_beyond_chance(1) + 1 < count;
        for (const evidence_source source :
             {evidence_source::dense_groups, evidence_source::linking_pattern}) {
            if ((source == evidence_source::linking_pattern && !lacks_groups) ||
                field_.of(source).views.empty())
                continue;
            proposal other{source,
                           cluster_views(field_.of(source).views, {}, count, options_, random_)};
            const double gain = description_gain(adjacency_, other.community, tuned::price_of_few);
            if (gain > best_gain &&
                !cuts_one_and_joins_others(adjacency_, other.community, is_small)) {
                best_gain = gain;
                best = std::move(other);
            }
        }
        if (!former_.empty() && best.source == evidence_source::dense_groups) {
            auto carried = carry_over(adjacency_, former_, best.community,
                                      fitting_resolution(adjacency_, best.community), count);
            if (carried != best.community)
                best = of_edges(std::move(carried));
        }
        if (best.found.communities() != count)
            best.found = {.strengths = dense_strengths(best.found, count)};
        return best;
    }

    proposal from_features() const
    {
        return {field_.of_features(),
                wanted_.count
                    ? cluster_views(field_.features_and_groups(), {}, *wanted_.count, options_,
                                    random_, former_)
                    : cluster_by_likeness(field_, wanted_.resolution, options_, random_, former_)};
    }

    /// The features' partition wins if its modularity is above the edges' own, once that has been
    /// discounted for what the features do not bear out, and for being unsteady.
    proposal better_supported(proposal edges, proposal features) const
    {
        const auto borne_out = [&](const proposal& each) {
            return variance_explained(*field_.of(evidence_source::own_features).views.back().points,
                                      each.community, random_);
        };
        const double of_features = borne_out(features);
        const double by_features = std::min(1.0, borne_out(edges) / (of_features + 1e-9));
        const double ratio = modularity(adjacency_, features.community) /
                             (modularity(adjacency_, edges.community) + 1e-9);
        // Edges that cross the features' classes bear them out too, unless they form dense groups.
        const double by_edges = field_.eigenvalues_beyond_chance(1) == 0 ? std::abs(ratio) : ratio;
        const double needed =
            std::pow(edges.steadiness, 4) * std::lerp(tuned::say_of_edges_alone, 1.0, by_features);

        proposal& winner = by_edges > std::max(needed, tuned::least_support) ? features : edges;
        winner.found.sources_disagree =
            std::max(by_edges, by_features) < tuned::say_of_edges_alone &&
            of_features > tuned::clear_clusters;
        return std::move(winner);
    }

    candidates& field_;
    const sparse_matrix& adjacency_;
    const communities& wanted_;
    std::span<const community_id> former_;
    const automatic_options& options_;
    random_stream random_;
};

/// Found communities that hold no seed stay as they are. The others' strengths go to the labels, in
/// the shares that `labelled` gives.
memberships with_labels(memberships found, memberships labelled, const labelling& seeds)
{
    const std::vector<community_id> community = strongest(found);
    std::vector<bool> is_seeded(found.communities());
    for (const labelled_vertex& seed : seeds.vertices) {
        if (community[seed.vertex] != none)
            is_seeded[community[seed.vertex]] = true;
    }
    pin_seeds(labelled.strengths, seeds);
    const std::vector<bool> is_seed = mark_seeds(seeds, community.size());

    sparse_matrix rows{.columns = seeds.communities + is_seeded.size()};
    for (vertex_id v = 0; v < community.size(); ++v, rows.end_row()) {
        const bool is_labelled = is_seed[v] || community[v] == none || is_seeded[community[v]];
        float left = 1;
        found.for_each_strength(v, [&](community_id k, float strength) {
            if (!is_labelled && !is_seeded[k]) {
                rows.append(static_cast<community_id>(seeds.communities + k), strength);
                left -= strength;
            }
        });
        if (community[v] == none && !is_seed[v])
            continue;
        labelled.for_each_strength(v, [&](community_id k, float strength) {
            rows.append(k, std::max(0.0F, left) * strength);
        });
    }
    found.trace = [of_labels = labelled.trace, of_found = found.trace,
                   count = seeds.communities](vertex_id v, matrix& parts) {
        parts = arma::join_cols(parts_of(of_labels, v, count, parts.n_cols),
                                parts_of(of_found, v, parts.n_rows - count, parts.n_cols));
    };
    found.strengths.reset();
    found.sparse_strengths = std::move(rows);
    found.doubtful_seeds = std::move(labelled.doubtful_seeds);
    return found;
}

} // namespace

std::size_t communities_to_expect(const labelling& seeds, const communities& wanted)
{
    return wanted.count.value_or(std::max(tuned::first_guess, seeds.communities));
}

memberships find_communities(candidates& field, const task& asked, const automatic_options& options,
                             random_stream random, monitor& watch)
{
    const labelling& seeds = asked.seeds;
    const communities& wanted = asked.wanted.value();
    if (seeds.communities != 0 && wanted.count) {
        const std::vector<candidate> rivals = field.all();
        if (rivals.empty())
            return {.strengths = zero_matrix(*wanted.count, field.graph().vertices()),
                    .embedding = zero_matrix(0, field.graph().vertices())};
        const std::vector<double> shares = weigh_candidates(rivals, seeds);
        memberships found =
            cluster_views(weighted_views(rivals, shares), seeds, *wanted.count, options, random);
        const candidate& leader = rivals[std::ranges::max_element(shares) - shares.begin()];
        found.evidence = {{leader.source, 1}};
        found.embedding = *leader.views.front().points;
        watch.report_step(phase::embedding);
        return found;
    }
    memberships found = [&] {
        const stage finding(seeds.communities == 0 ? 1 : 0.6);
        return partition_judge(field, asked, options, random).choose();
    }();
    if (seeds.communities == 0) {
        watch.report_step(phase::embedding);
        return found;
    }
    return with_labels(
        std::move(found),
        seeds.communities == 1
            ? memberships{.strengths = matrix(1, field.graph().vertices(), arma::fill::ones)}
            : learn_from_seeds(field, seeds, options, random, watch),
        seeds);
}

} // namespace bgl_wcgcn::detail
