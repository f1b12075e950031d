// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/small_components.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/methods/automatic/candidates.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/judge.hpp>
#include <bgl_wcgcn/src/methods/automatic/measurements.hpp>
#include <bgl_wcgcn/src/modularity/constants.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// Both ends of the spectrum, by falling magnitude, after the first eigenvector.
eigen_axes merge_ends(const eigen_axes& top, const eigen_axes& bottom)
{
    const arma::fvec values = arma::join_cols(top.values, bottom.values);
    arma::fvec keys = values;
    keys[0] = 2;
    const arma::uvec order = arma::uvec(arma::stable_sort_index(keys, "descend"))
                                 .head(std::max(top.values.size(), bottom.values.size() + 1));
    return {values(order), matrix(arma::join_cols(top.rows, bottom.rows)).rows(order)};
}

} // namespace

candidates::candidates(const snapshot& graph, const labelling& seeds, std::size_t communities,
                       const automatic_options& options, random_stream random)
    : graph_(graph), seeds_(seeds), communities_(communities), smooths_(options.smoothing),
      random_(random), axes_(graph, options.alignment, random.fork(0))
{
}

void candidates::make_room_for(std::size_t communities)
{
    if (communities > communities_) {
        communities_ = communities;
        spectra_.clear();
        made_.clear();
    }
}

const candidate& candidates::of(evidence_source source)
{
    if (!made_.contains(source))
        made_[source] = make(source);
    return made_[source];
}

std::vector<candidate> candidates::first()
{
    using enum evidence_source;
    const stage viewing(0.6);
    if (prior_of(of_features(), communities_) < tuned::prior_of_coupled_features &&
        !of(dense_groups).views.empty()) {
        // However little the features are worth, they are all that some vertices have.
        const candidate& groups = of(dense_groups);
        if (axes_.size() == 0 || placed_vertices(groups.views).size() == graph_.vertices())
            return {groups};
        view alone = feature_view(0, false);
        alone.weight = 1;
        return {{own_features, {alone}, prior_of(own_features, communities_)}, groups};
    }
    for (const evidence_source source : {of_features(), degree}) {
        if (!of(source).views.empty())
            return {of(source)};
    }
    return {};
}

evidence_source candidates::of_features() const
{
    return coupling() == 0 ? evidence_source::own_features : evidence_source::smoothed_features;
}

std::vector<candidate> candidates::all()
{
    using enum evidence_source;
    std::vector<candidate> found;
    for (const evidence_source source :
         {smoothed_features, own_features, one_feature, dense_groups, linking_pattern, degree}) {
        const stage viewing(0.1);
        if (source == own_features && !found.empty() && !own_features_have_a_chance(found.front()))
            continue;
        if (!of(source).views.empty())
            found.push_back(of(source));
    }
    return found;
}

std::vector<view> candidates::features_and_groups()
{
    const candidate& groups = of(evidence_source::dense_groups);
    const double share = groups.backing / (1 + groups.backing);
    return weighted_views({of(of_features()), groups}, std::array{1 - share, share});
}

/// The judge needs only the seeds' columns, and for these features they cost next to nothing.
bool candidates::own_features_have_a_chance(const candidate& leader) const
{
    const std::vector<vertex_id> vertices = seed_vertices(seeds_);
    labelling in_turn = seeds_;
    for (vertex_id i = 0; i < vertices.size(); ++i)
        in_turn.vertices[i].vertex = i;
    const candidate own{
        evidence_source::own_features,
        {{share_block(axes_.project(graph_.features, vertices, tuned::narrow_axes))}},
        tuned::prior_of_structure};
    return weigh_candidates(
               {own, {leader.source, select_vertices(leader.views, vertices), leader.prior}},
               in_turn)
               .front() > tuned::least_share;
}

const walk_spectrum& candidates::spectrum(int sign)
{
    if (spectra_.contains(sign))
        return spectra_[sign];
    const std::vector<bool> ignored = in_small_components(graph_.adjacency, seeds_, communities_);
    const auto solve = [&](std::size_t count, const matrix& guess) {
        count = std::min(count, sign > 0 ? tuned::most_eigenvectors : tuned::leading_axes);
        return extreme_spectrum(
            graph_.adjacency,
            {count, static_cast<float>(sign), sign > 0 && communities_ > count, &guess, sign < 0},
            ignored, random_.fork(1));
    };
    // More seeds can tell more eigenvectors apart, but many are worth their time only if the first
    // few all stand out.
    const std::size_t needed = 2 * communities_;
    const std::size_t affordable = std::max(
        needed, static_cast<std::size_t>(tuned::eigenvectors_per_seed *
                                         std::sqrt(seeds_.vertices.size() * communities_)));
    const std::size_t few = std::max(needed, tuned::leading_axes);
    const bool probes = sign > 0 && std::min(affordable, tuned::most_eigenvectors) > 3 * few;
    walk_spectrum found = solve(probes ? few : affordable,
                                sign > 0 && coupling() > 0
                                    ? axes_.project(graph_.features, feature_axes::order::aligned,
                                                    tuned::leading_axes, needed)
                                    : matrix());
    if (probes && arma::all(found.axes.values > found.chance))
        found = solve(affordable, found.axes.rows);
    return spectra_[sign] = std::move(found);
}

std::size_t candidates::eigenvalues_beyond_chance(int sign)
{
    const auto& [axes, chance] = spectrum(sign);
    const std::size_t count = arma::accu(axes.values > (1 + tuned::clear_eigenvalue) * chance);
    return count - (sign > 0 && count > 0 ? 1 : 0);
}

/// From 0, where the spectrum ends as a random graph's does, to 1 where it clearly reaches further.
double candidates::standing_of(int sign)
{
    const auto& [axes, chance] = spectrum(sign);
    const std::size_t place = sign > 0 ? 1 : 0;
    const double value = place < axes.values.size() ? axes.values[place] : 0;
    return std::clamp((value / (chance + 1e-9) - 1) / (2 * tuned::clear_eigenvalue), 0.0, 1.0);
}

bool candidates::features_have_structure() const
{
    return axes_.has_structure() || axes_.coupling().strength() != 0;
}

view candidates::feature_view(double coupling, bool is_wide) const
{
    const std::size_t narrow = 2 * communities_;
    const std::size_t wide = std::max(2 * tuned::narrow_axes, narrow);
    const auto order =
        coupling == 0 ? feature_axes::order::principal : feature_axes::order::aligned;
    const std::size_t kept = is_wide ? wide : std::max(tuned::narrow_axes, narrow);
    const reach extent{is_wide ? tuned::near_restart : tuned::far_restart, tuned::most_hops};
    matrix points = smoothed(axes_.project(graph_.features, order, wide, kept), graph_.adjacency,
                             coupling, extent);
    normalise_columns(points);
    const view_map map = principal_map(points, is_wide ? wide : narrow, tuned::whitening,
                                       tuned::constant_coordinate, random_.fork(2));
    return {share_block(map.place(points)), 0.5F, [=, this](vertex_id v, matrix& parts) {
                parts = map.trace(
                    axes_.trace(graph_.features, order, wide, kept,
                                smoothing_weights(v, graph_.adjacency, coupling, extent), v));
            }};
}

arma::frowvec candidates::heights_around(vertex_id v) const
{
    if (axes_.size() == 0)
        return arma::frowvec(2 * graph_.features.columns(), arma::fill::zeros);
    const matrix weights =
        smoothing_weights(v, graph_.adjacency, 1, {tuned::near_restart, tuned::most_hops});
    return feature_parts(axes_.scaler(), axes_.principal(), axes_.mean(), graph_.features, weights,
                         v)
        .heights();
}

std::vector<view> candidates::spectral_views(const eigen_axes& axes, std::size_t communities)
{
    if (axes.values.size() < 2)
        return {};
    // The first eigenvector is the constant coordinate, and in a dense graph would drown the rest.
    const arma::fvec scales = arma::clamp(axes.values, 0, axes.values[1]);
    const auto make_view = [&](std::size_t count) {
        matrix points = product(matrix(arma::diagmat(scales)).head_rows(count), axes.rows);
        normalise_columns(points);
        return view{share_block(std::move(points)), 0.5F};
    };
    return {make_view(std::min<std::size_t>(communities, scales.size())), make_view(scales.size())};
}

double candidates::prior_of(evidence_source features, std::size_t communities) const
{
    const double completeness =
        features == of_features() ? axes_.coupling().completeness(communities) : 0;
    return (features_have_structure() ? tuned::prior_of_structure : tuned::least_prior) +
           tuned::prior_of_coupled_features * std::pow(completeness, 3);
}

candidate candidates::dense_groups_candidate()
{
    // The spectrum of a small and sparse graph cannot stand out, however clear its groups are.
    const bool shows_otherwise = standing_of(1) == 0 &&
                                 graph_.adjacency.entries() < tuned::small_graph &&
                                 is_modular(graph_.adjacency, random_.fork(1));
    candidate groups{evidence_source::dense_groups, spectral_views(spectrum(1).axes, communities_),
                     tuned::least_prior + (shows_otherwise ? 1 : standing_of(1))};
    const double connected =
        std::ranges::max(community_sizes(connected_components(graph_.adjacency))) /
        static_cast<double>(graph_.vertices());
    // The number of communities may be a guess, and must not decide what the features are worth.
    groups.backing = 2 * std::max(0.0, coupling()) * connected *
                     std::sqrt(groups.prior / prior_of(of_features(), 2));
    return groups;
}

candidate candidates::make(evidence_source source)
{
    switch (source) {
    case evidence_source::smoothed_features:
    case evidence_source::own_features: {
        const double smoothing = source == evidence_source::own_features ? 0 : coupling();
        if (axes_.size() == 0 || (source == evidence_source::smoothed_features && smoothing == 0))
            return {};
        view narrow = feature_view(smoothing, false);
        return {source,
                {std::move(narrow), feature_view(smoothing, true)},
                prior_of(source, communities_)};
    }
    case evidence_source::one_feature:
        if (graph_.features.columns() < 2 || seeds_each(seeds_) < tuned::seeds_for_table)
            return {};
        return one_feature_candidate(graph_.features, seeds_, each_alone(graph_.vertices()));
    case evidence_source::dense_groups:
        return dense_groups_candidate();
    case evidence_source::linking_pattern:
        if (standing_of(-1) == 0)
            return {};
        return {source,
                spectral_views(merge_ends(spectrum(1).axes, spectrum(-1).axes), communities_),
                tuned::prior_of_structure * standing_of(-1)};
    default:
        if (graph_.adjacency.entries() == 0)
            return {};
        return {source, measurement_views(degree_profile(graph_.adjacency)), tuned::least_prior};
    }
}

} // namespace bgl_wcgcn::detail
