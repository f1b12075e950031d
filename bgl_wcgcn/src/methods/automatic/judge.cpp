// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/folds.hpp>
#include <bgl_wcgcn/src/methods/automatic/judge.hpp>
#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// How far what the seeds say holds for the other vertices, from 0 to 1. It is 1 unless those are
/// less than half as like some community's seeds as a seed is like the rest of its own.
double reach_of(const std::vector<view>& views, const labelling& seeds)
{
    matrix means = seed_means(views, seeds);
    const arma::fvec centre = arma::mean(means, 1);
    means.each_col() -= centre;
    const matrix points = joint_points(views, seed_vertices(seeds)).each_col() - centre;
    const std::vector<float> counts = seed_counts(seeds);
    double of_seeds = 0;
    for (std::size_t i = 0; i < points.n_cols; ++i) {
        const community_id k = seeds.vertices[i].community;
        of_seeds += arma::dot(points.col(i), counts[k] * means.col(k) - points.col(i)) /
                    std::max(1.0F, counts[k] - 1);
    }
    of_seeds /= static_cast<double>(points.n_cols);

    const std::size_t vertices = views.front().points->n_cols;
    const auto sample = arma::conv_to<std::vector<vertex_id>>::from(
        arma::regspace<arma::uvec>(0, 1 + 2 * vertices / tuned::small_sample, vertices - 1));
    const double of_others = arma::mean(arma::max(
        product(matrix(means.t()), matrix(joint_points(views, sample).each_col() - centre)), 0));
    const double enough = 2 * std::abs(of_others) + 1e-9;
    return enough / std::max(enough, of_seeds);
}

} // namespace

double log_bayes_factor(matrix points, const labelling& labels)
{
    const auto seeds = static_cast<double>(points.n_cols);
    points.each_col() -= arma::mean(points, 1);
    matrix targets(labels.communities, points.n_cols, arma::fill::zeros);
    for (std::size_t i = 0; i < points.n_cols; ++i)
        targets(labels.vertices[i].community, i) = 1;
    targets.each_col() -= arma::mean(targets, 1);

    // Only the points' inner products count, and no more axes than seeds are needed for them.
    if (matrix turn; points.n_rows > points.n_cols)
        arma::qr_econ(turn, points, matrix(points));

    // Their singular values, and how much of the targets lies along each direction.
    const auto [values, rows] = leading_axes(outer_product(points, points), points.n_rows);
    const arma::vec variances = arma::clamp(arma::conv_to<arma::vec>::from(values), 1e-4, 1e30);
    auto along = arma::conv_to<arma::vec>::from(
        arma::sum(arma::square(rows * outer_product(points, targets)), 1));
    along /= arma::dot(targets, targets) * variances;

    const arma::vec ratios =
        arma::exp2(arma::regspace(std::log2(tuned::least_ratio), std::log2(tuned::most_ratio)));
    const auto outputs = static_cast<double>(labels.communities - 1);
    arma::vec logs(ratios.size());
    for (std::size_t i = 0; i < ratios.size(); ++i) {
        const arma::vec signal = ratios[i] * variances * seeds / arma::accu(variances);
        const double unexplained = std::max(1e-6, 1 - arma::dot(along, signal / (1 + signal)));
        logs[i] =
            -outputs / 2 * (arma::accu(arma::log1p(signal)) + (seeds - 1) * std::log(unexplained));
    }
    return logs.max() + std::log(arma::mean(arma::exp(logs - logs.max())));
}

std::vector<double> weigh_candidates(const std::vector<candidate>& field,
                                     const labelling& all_seeds)
{
    const labelling seeds = sample_of_seeds(all_seeds, tuned::small_sample, random_stream(0));
    arma::vec logs(field.size());
    std::ranges::transform(field, logs.begin(),
                           [](const candidate& each) { return std::log(each.prior); });
    // The seeds can judge only if some are alike and some differ.
    if (field.size() > 1 && seeds.communities > 1 && seeds.vertices.size() > seeds.communities) {
        // No view is the true model, so chance moves the likelihoods by the root of the number of
        // their terms. Untempered, they would choose one view where several together do better.
        const double tempering = std::min(
            1.0, tuned::tempering / std::sqrt(1 + seeds.vertices.size() * (seeds.communities - 1)));
        for_each_task(
            field.size(), field.size() * seeds.vertices.size() * 16'384, [&](std::size_t i) {
                logs[i] +=
                    tempering * reach_of(field[i].views, seeds) *
                    (log_bayes_factor(joint_points(field[i].views, seed_vertices(seeds)), seeds) -
                     std::log(field[i].chosen_from));
            });
    }
    const arma::vec alone = arma::exp(logs - logs.max());
    // Features and edges that bear each other out do better together than the winner does. The
    // more communities there are, the less the eigenvectors can part them.
    const double others = static_cast<double>(seeds.communities) - 1;
    arma::vec odds = alone;
    for (std::size_t i = 1; i < field.size() && others > 0; ++i) {
        odds[i] += alone[0] * field[i].backing / others;
        odds[0] += alone[i] * std::min(0.5, 2 * field[i].backing) * others / (others + 1);
    }
    return arma::conv_to<std::vector<double>>::from(arma::normalise(odds, 1));
}

std::vector<view> weighted_views(const std::vector<candidate>& field,
                                 std::span<const double> shares)
{
    std::vector<view> views;
    for (std::size_t i = 0; i < field.size(); ++i) {
        if (i != 0 && shares[i] < tuned::least_share)
            continue;
        for (const auto& [points, weight, trace] : field[i].views)
            views.push_back(
                {points, weight * static_cast<float>(std::max(shares[i], tuned::least_share / 2)),
                 trace});
    }
    return views;
}

} // namespace bgl_wcgcn::detail
