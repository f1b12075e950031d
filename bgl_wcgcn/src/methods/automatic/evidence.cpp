// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/evidence.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// How much closer seeds of one community lie than seeds of two.
struct agreement {
    double correlation = 0;
    double standard_errors = 0;
};

agreement seed_agreement(const matrix& points, const labelling& seeds, random_stream random)
{
    matrix sample = select_columns(
        points, sample_vertices(points.n_cols, 2000, random, [](vertex_id) { return true; }));
    const arma::fvec mean = arma::mean(sample, 1);
    sample.each_col() -= mean;
    const double deviation =
        arma::norm(outer_product(sample, sample), "fro") / static_cast<double>(sample.n_cols);

    matrix sums(points.n_rows, seeds.communities, arma::fill::zeros);
    arma::vec sizes(seeds.communities, arma::fill::zeros);
    double own = 0;
    for (const auto& [vertex, community] : seeds.vertices) {
        const arma::fvec point = points.col(vertex) - mean;
        sums.col(community) += point;
        own += arma::dot(point, point);
        ++sizes[community];
    }
    const arma::fvec total = arma::sum(sums, 1);
    const double within = arma::dot(sums, sums);
    const double pairs = arma::dot(sizes, sizes - 1);
    const double other_pairs = arma::dot(sizes, arma::accu(sizes) - sizes);
    if (pairs == 0 || other_pairs == 0 || deviation == 0 || own == 0)
        return {};
    const double gap =
        std::max(0.0, (within - own) / pairs - (arma::dot(total, total) - within) / other_pairs);
    return {std::min(0.95, gap * arma::accu(sizes) / own *
                               (1 - 1 / static_cast<double>(seeds.communities))),
            gap / deviation / std::sqrt(2 / pairs + 2 / other_pairs)};
}

/// A source counts for what the seeds say of it, beside a `presumption` that decides while they say
/// nothing. If only its `rival` has structure, it needs more proof.
double merit(const view_pair& source, const view_pair& rival, double presumption,
             const labelling& seeds, random_stream random)
{
    if (source.empty())
        return 0;
    const bool suspect = rival.has_structure && !source.has_structure;
    const auto [correlation, standard_errors] = seed_agreement(source.narrow, seeds, random);
    const double significance = std::max(0.0, standard_errors - (suspect ? 2 : 0));
    // Steepest while the agreement may be chance. Beyond that, what counts is how little is noise.
    const double shown = std::pow(significance, 4) / (1 + std::pow(significance / 4, 3)) /
                         std::pow(1 - correlation, 2);
    return shown + presumption * (suspect ? 0.04 : 4);
}

/// The weight of the views that see only edges.
double share_of_edges(const feature_views& features, const edge_views& edges, double completeness,
                      const labelling& seeds, random_stream random)
{
    // What the features bear out of the edges has had its say already, through smoothing. Where
    // the two disagree and no seed can judge, communities are what the edges make.
    const double of_edges = std::min(1.0, 3 * (1 - completeness)) *
                            merit(edges, features, 1 - completeness, seeds, random);
    const double of_features =
        merit(features, edges, edges.has_structure ? completeness : 1, seeds, random);
    const double share = of_edges > 0 ? of_edges / (of_edges + of_features) : 0;
    return std::min(share, 1 - share) < 0.15 ? std::round(share) : share;
}

/// Whether a source places some vertex that another does not.
bool places_others(const view_pair& source, const view_pair& other)
{
    for (std::size_t v = 0; v < source.narrow.n_cols; ++v) {
        if (is_zero(column_of(other.narrow, v)) && !is_zero(column_of(source.narrow, v)))
            return true;
    }
    return false;
}

} // namespace

void evidence::add(view_pair&& source, double share)
{
    if (share == 0 || source.empty())
        return;
    views.reserve(4); // Growing would copy them, since a matrix may throw as it moves.
    views.push_back({std::move(source.narrow), static_cast<float>(share / 2)});
    views.push_back({std::exchange(source.wide, {})(), static_cast<float>(share / 2)});
}

evidence gather_evidence(const snapshot& graph, const labelling& seeds, std::size_t communities,
                         const automatic_options& options, random_stream random)
{
    const stage embedding(0.75);
    feature_views features = view_features(graph, communities, options, random.fork(0));
    const double coupling = features.coupling.strength();
    const double completeness = features.coupling.completeness(communities);
    edge_views edges;
    if (completeness < 1) {
        const crossing may_cross = coupling < 0                       ? crossing::likely
                                   : seeds.communities == communities ? crossing::possible
                                                                      : crossing::never;
        const matrix* guess = coupling > 0 ? &features.narrow : nullptr;
        edges = view_edges(graph.adjacency, seeds, {communities, may_cross, guess}, random.fork(1));
    }
    const double edge_share = share_of_edges(features, edges, completeness, seeds, random.fork(2));

    evidence found{.edge_share = static_cast<float>(edge_share),
                   .completeness = static_cast<float>(completeness),
                   .has_structure = features.has_structure || edges.has_structure};
    if (options.poisson) {
        const double unseen = edges.mostly_cross ? 0 : edges.remainder * edges.remainder;
        found.poisson_weight = static_cast<float>(
            std::lerp(0.14 * std::max(0.0, coupling), 0.3 * unseen / (1.1 - unseen), edge_share));
    }
    // However little the features are worth, they are all that some vertices have.
    const bool are_needed =
        seeds.communities == communities && edge_share == 1 && places_others(features, edges);
    const double feature_share = are_needed ? 0.02 : 1 - edge_share;
    found.add(std::move(features), feature_share);
    found.add(std::move(edges), 1 - feature_share);
    return found;
}

} // namespace bgl_wcgcn::detail
