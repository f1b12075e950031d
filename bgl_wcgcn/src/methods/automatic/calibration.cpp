// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/calibration.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// The probability that the scores give to each seed's own label.
std::vector<float> support(const matrix& held_out, const labelling& seeds, float sharpness)
{
    matrix probabilities = sharpness * held_out;
    softmax_columns(probabilities);
    std::vector<float> own;
    for (std::size_t i = 0; i < seeds.vertices.size(); ++i)
        own.push_back(probabilities(seeds.vertices[i].community, i));
    return own;
}

/// Bayes's rule, where a slip names any other community alike.
std::vector<float> chance_of_being_right(const matrix& held_out, const labelling& seeds,
                                         float sharpness, float odds_of_a_slip)
{
    const auto others = std::max(1.0F, static_cast<float>(held_out.n_rows - 1));
    std::vector<float> chances = support(held_out, seeds, sharpness);
    for (float& own : chances)
        own = std::max(1e-3F, own / (own + odds_of_a_slip * (1 - own) / others));
    return chances;
}

} // namespace

/// The most probable factor, under a log-normal prior that a handful of seeds can hardly move.
float fit_sharpness(const matrix& held_out, const labelling& seeds)
{
    const auto communities = static_cast<double>(held_out.n_rows);
    const double usual = 1.2 * (1 + std::log(communities));
    constexpr double prior_variance = 0.1;
    constexpr double share_of_slips = 0.02;
    const std::vector<float> counts = seed_counts(seeds);
    std::pair best(-std::numeric_limits<double>::infinity(), usual);
    for (int step = -20; step <= 20; ++step) {
        const double shift = step / 12.0;
        const double sharpness = usual * std::exp(shift);
        double log_posterior = -shift * shift / (2 * prior_variance);
        const std::vector<float> own = support(held_out, seeds, static_cast<float>(sharpness));
        for (std::size_t i = 0; i < own.size(); ++i) {
            // Without its only seed a community is unknown, so that seed tests nothing.
            if (counts[seeds.vertices[i].community] > 1)
                log_posterior += std::log(own[i] + share_of_slips / communities);
        }
        best = std::max(best, {log_posterior, sharpness});
    }
    return static_cast<float>(best.second);
}

void pool_opinions(matrix& strengths, const matrix& other, float weight_of_other)
{
    std::vector<vertex_id> decided;
    for (vertex_id v = 0; v < strengths.n_cols; ++v) {
        if (!is_zero(column_of(strengths, v)) && !is_zero(column_of(other, v)))
            decided.push_back(v);
    }
    if (decided.empty())
        return;
    constexpr float least = 1e-3F; // Neither side has a veto.
    matrix pooled = (1 - weight_of_other) * arma::log(select_columns(strengths, decided) + least) +
                    weight_of_other * arma::log(select_columns(other, decided) + least);

    const arma::uvec sample =
        arma::regspace<arma::uvec>(0, 1 + decided.size() / 2000, decided.size() - 1);
    float confidence = 0;
    for (const arma::uword i : sample)
        confidence += strengths.col(decided[i]).max();
    float sharpness = 2;
    for (float step = 2; step > 1.01F; step = std::sqrt(step)) {
        matrix trial = sharpness * pooled.cols(sample);
        softmax_columns(trial);
        sharpness *= arma::accu(arma::max(trial, 0)) < confidence ? step : 1 / step;
    }

    pooled *= sharpness;
    softmax_columns(pooled);
    for (std::size_t i = 0; i < decided.size(); ++i)
        strengths.col(decided[i]) = pooled.col(i);
}

std::vector<float> seed_trust(const matrix& held_out, const labelling& seeds)
{
    return chance_of_being_right(held_out, seeds, 4, 0.15F);
}

std::vector<doubtful_seed<vertex_id, community_id>> doubtful_seeds(const matrix& held_out,
                                                                   const labelling& seeds)
{
    const std::vector<float> counts = seed_counts(seeds);
    // Stricter than training is, since a second look costs less than a label thrown away.
    const std::vector<float> trust = chance_of_being_right(held_out, seeds, 5, 0.25F);
    std::vector<doubtful_seed<vertex_id, community_id>> doubtful;
    for (std::size_t i = 0; i < trust.size(); ++i) {
        const auto [vertex, given] = seeds.vertices[i];
        if (trust[i] < 0.5 && counts[given] > 1)
            doubtful.push_back({vertex, given, argmax(column_of(held_out, i)), 1 - trust[i]});
    }
    std::ranges::stable_sort(doubtful, std::greater{},
                             &doubtful_seed<vertex_id, community_id>::doubt);
    return doubtful;
}

} // namespace bgl_wcgcn::detail
