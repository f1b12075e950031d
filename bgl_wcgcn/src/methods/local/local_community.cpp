// SPDX-License-Identifier: BSL-1.0

// Ranks the vertices by personalised PageRank from the seeds, and cuts the ranking where the seeds
// themselves suggest: each, held out, should rank like any other member.

#include <bgl_wcgcn/detail/local.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/weights.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_scaler.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

constexpr reach of_seeds{0.1F, 16};
constexpr reach of_features{0.3F, 4};
constexpr std::size_t most_walks = 8;  ///< More seeds share them.
constexpr float power_of_mean = 0.25F; ///< Below 1, to be near all seeds beats being next to one.
constexpr double weight_of_features = 1.5; ///< In the logarithm of the rank, for each deviation.
constexpr double full_correlation = 0.25;  ///< Of features and rank. With less they count for less.
constexpr double weight_of_size = 3;
constexpr double weight_of_ranks = 2.4;
constexpr double weight_of_cohesion = 5;
constexpr double size_of_one_piece = 50; ///< A component so large is as likely one as several.

/// The graph with one more vertex, where the walks that leave it end.
sparse_matrix with_sink(const sparse_matrix& adjacency, std::span<const float> outside)
{
    const auto sink = static_cast<vertex_id>(adjacency.rows());
    sparse_matrix edges{.columns = sink + std::size_t{1}};
    for (vertex_id v = 0; v < sink; ++v, edges.end_row()) {
        adjacency.for_each_in_row(v, [&](vertex_id u, float weight) { edges.append(u, weight); });
        if (outside[v] > 0)
            edges.append(sink, outside[v]);
    }
    edges.end_row();
    rescale_weights(edges);
    return edges;
}

/// Personalised PageRank over the degree, with a row for each walk.
matrix walks_from(std::span<const vertex_id> seeds, const sparse_matrix& edges)
{
    const random_walk walk(edges, 0);
    matrix start = zero_matrix(std::min(most_walks, seeds.size()), edges.rows());
    for (std::size_t i = 0; i < seeds.size(); ++i)
        start(i % start.n_rows, seeds[i]) = walk.inverse_degrees()[seeds[i]];
    matrix current = start;
    matrix next;
    for (std::size_t hop = 0; hop < of_seeds.hops; ++hop, current.swap(next))
        walk.step({.neighbours = 1 - of_seeds.restart, .base = of_seeds.restart}, current, start,
                  next);
    return current;
}

/// What the features add to the logarithm of each rank: their likeness to those of the vertices
/// that rank high, as far as the two go together.
arma::frowvec bonus_of_features(const compact_matrix& features, const sparse_matrix& adjacency,
                                const arma::frowvec& rank)
{
    const sparse_matrix rows =
        feature_scaler(features).rows(features, each_alone(features.vertices()));
    if (rows.entries() == 0)
        return arma::frowvec(rank.size(), arma::fill::zeros);
    const arma::frowvec mass =
        arma::normalise(rank % arma::conv_to<arma::frowvec>::from(row_sums(adjacency)), 1);
    const matrix excess = mass - arma::mean(mass);
    matrix typical;
    matrix likeness;
    scatter(rows, excess, typical, likeness);
    gather(rows, typical, likeness);
    // Each row has unit length, so this is what a vertex owes to itself.
    for (vertex_id v = 0; v < rows.rows(); ++v)
        likeness[v] -= rows.row_size(v) == 0 ? 0 : excess[v];

    const double correlation = arma::as_scalar(arma::cor(likeness, arma::log(rank + 1e-30F)));
    likeness = smoothed(likeness.each_row() % arma::conv_to<arma::frowvec>::from(
                                                  arma::rowvec(row_sums(adjacency)) + 1),
                        adjacency, 1, of_features);
    const double weight = weight_of_features * std::min(1.0, correlation / full_correlation) /
                          arma::stddev(likeness.row(0));
    return std::isfinite(weight) && weight > 0 ? arma::frowvec(weight * likeness)
                                               : arma::frowvec(rank.size(), arma::fill::zeros);
}

/// Where some seeds rank by the walks that they had no part in. A lone one goes by its degree.
std::vector<double> held_out_ranks(const matrix& walks, std::span<const vertex_id> seeds,
                                   const sparse_matrix& edges)
{
    if (seeds.size() == 1)
        return {2.0 * static_cast<double>(edges.row_size(seeds[0]) + 1)};
    std::vector<double> ranks;
    for (std::size_t i = 0; i < walks.n_rows; ++i) {
        matrix others = walks;
        others.shed_row(i);
        const arma::frowvec rank = arma::sum(others, 0);
        ranks.push_back(static_cast<double>(arma::accu(rank >= rank[seeds[i]])));
    }
    return ranks;
}

/// For each prefix of `order`, the share of its edges' weight that stays inside it.
std::vector<double> cohesion_of_prefixes(const std::vector<vertex_id>& order,
                                         const sparse_matrix& edges)
{
    std::vector<bool> is_inside(edges.rows());
    std::vector<double> cohesion;
    double inside = 0;
    double volume = 0;
    for (const vertex_id v : order) {
        edges.for_each_in_row(v, [&](vertex_id u, double weight) {
            volume += weight;
            inside += is_inside[u] ? 2 * weight : 0;
        });
        is_inside[v] = true;
        cohesion.push_back(volume == 0 ? 1 : inside / volume);
    }
    return cohesion;
}

/// Any cut keeps the more inside the more it takes in, and the whole graph keeps all. That counts
/// against a prefix as far as some smaller one shows the graph to have parts.
std::vector<double> beyond_chance(std::vector<double> cohesion, const std::vector<vertex_id>& order,
                                  const sparse_matrix& edges)
{
    const arma::vec shares = arma::cumsum(arma::normalise(
        arma::vec(row_sums(edges)).elem(arma::conv_to<arma::uvec>::from(order)), 1));
    const double parted = std::max(0.0, 4 * arma::max(shares % (arma::vec(cohesion) - shares)));
    const double doubt = parted / (1 + size_of_one_piece / static_cast<double>(order.size()));
    for (std::size_t i = 0; i < cohesion.size(); ++i)
        cohesion[i] *= 1 - doubt * shares[i] * shares[i];
    return cohesion;
}

/// The size that best combines cohesion with being just large enough to hold the held-out seeds.
std::size_t best_size(const std::vector<double>& cohesion, const std::vector<double>& ranks,
                      std::size_t least)
{
    std::pair<double, std::size_t> best{-HUGE_VAL, least};
    for (std::size_t size = least; size <= cohesion.size(); ++size) {
        double score = weight_of_cohesion * std::log(cohesion[size - 1] + 1e-3) -
                       weight_of_size * std::log(size);
        for (const double rank : ranks)
            score -= weight_of_ranks * std::log1p(std::pow(rank / static_cast<double>(size), 2)) /
                     static_cast<double>(ranks.size());
        best = std::max(best, {score, size});
    }
    return best.second;
}

} // namespace

ranked_members find_local_community(snapshot part, std::span<const float> outside,
                                    std::span<const vertex_id> seeds, std::size_t size)
{
    const engine_scope scope(1);
    const blas_seat seat;
    const sparse_matrix edges = with_sink(part.adjacency, outside);
    rescale_weights(part.adjacency);
    const matrix walks = walks_from(seeds, edges).head_cols(part.vertices());
    const arma::frowvec rank =
        arma::pow(arma::mean(arma::pow(walks, power_of_mean), 0), 1 / power_of_mean);
    arma::frowvec logs = arma::log(rank + 1e-30F);
    if (part.has_features())
        logs += bonus_of_features(part.features, part.adjacency, rank);

    ranked_members found{{seeds.begin(), seeds.end()}};
    for (const vertex_id seed : seeds)
        logs[seed] = HUGE_VALF;
    const arma::uvec order = arma::stable_sort_index(logs, "descend");
    found.members.insert(found.members.end(), order.begin() + seeds.size(), order.end());
    const std::vector<double> cohesion = cohesion_of_prefixes(found.members, edges);
    if (size == 0)
        size = best_size(beyond_chance(cohesion, found.members, edges),
                         held_out_ranks(walks, seeds, edges), seeds.size());
    found.members.resize(std::min(size, found.members.size()));

    found.conductance = std::max(0.0, 1 - cohesion[found.members.size() - 1]);
    found.scores.assign(seeds.size(), 1);
    for (const vertex_id v : std::span(found.members).subspan(seeds.size()))
        found.scores.push_back(1 / (2.0 + logs[found.members[seeds.size()]] - logs[v]));
    return found;
}

} // namespace bgl_wcgcn::detail
