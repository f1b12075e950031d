// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/stacking.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

matrix pooled(const opinions& given, const arma::vec& weights)
{
    matrix sum(arma::size(given.front()), arma::fill::zeros);
    for (std::size_t j = 0; j < given.size(); ++j)
        sum += static_cast<float>(weights[j]) * given[j];
    checkpoint(sum.n_elem * 16);
    return sum;
}

matrix softmax_of(matrix scores, const arma::fvec& bias)
{
    scores.each_col() += bias;
    softmax_columns(scores);
    return scores;
}

/// `slips` is the share of the labels that no opinion could foresee.
double log_likelihood(const matrix& probabilities, const labelling& truth, double slips)
{
    double sum = 0;
    for (std::size_t i = 0; i < truth.vertices.size(); ++i)
        sum += std::log(probabilities(truth.vertices[i].community, i) +
                        slips / static_cast<double>(probabilities.n_rows));
    return sum;
}

double mean_confidence(const matrix& probabilities)
{
    return arma::mean(arma::max(probabilities, 0));
}

} // namespace

matrix opinion_pool::scores(const opinions& given) const
{
    return pooled(given, weights).each_col() + bias;
}

matrix opinion_pool::probabilities(const opinions& given) const
{
    return softmax_of(pooled(given, weights), bias);
}

opinion_pool fit_pool(const opinions& held_out, const labelling& truth, opinion_pool prior_mean,
                      const arma::vec& prior_deviations)
{
    if (truth.vertices.empty())
        return prior_mean;
    const arma::vec precisions = 1 / arma::square(prior_deviations);
    const auto log_posterior = [&](const opinion_pool& trial) {
        return log_likelihood(trial.probabilities(held_out), truth, tuned::share_of_slips) -
               arma::dot(precisions, arma::square(trial.weights - prior_mean.weights)) / 2;
    };

    // Newton's method on the weights that are free to move, halving a step that loses.
    opinion_pool pool = prior_mean;
    double reached = log_posterior(pool);
    for (double before = -HUGE_VAL; reached - before > 1e-3 * (1 + std::abs(reached));) {
        before = reached;
        const matrix probabilities = pool.probabilities(held_out);
        const matrix roots = arma::sqrt(probabilities);
        arma::vec gradient = precisions % (prior_mean.weights - pool.weights);
        matrix spreads(probabilities.n_elem, held_out.size());
        for (std::size_t j = 0; j < held_out.size(); ++j) {
            const matrix centred =
                held_out[j].each_row() - arma::sum(probabilities % held_out[j], 0);
            for (std::size_t i = 0; i < truth.vertices.size(); ++i) {
                const double own = probabilities(truth.vertices[i].community, i);
                gradient[j] += centred(truth.vertices[i].community, i) * own /
                               (own + tuned::share_of_slips / static_cast<double>(centred.n_rows));
            }
            spreads.col(j) = arma::vectorise(roots % centred);
        }
        const arma::mat hessian =
            arma::conv_to<arma::mat>::from(spreads.t() * spreads) + arma::diagmat(precisions);
        const arma::uvec free = arma::find(pool.weights > 0 || gradient > 0);
        arma::vec step(gradient.size(), arma::fill::zeros);
        step(free) = arma::pinv(hessian(free, free)) * gradient(free);
        for (; reached == before && arma::norm(step) > 1e-3; step /= 2) {
            const opinion_pool trial{arma::clamp(pool.weights + step, 0, 1e3), pool.bias};
            if (const double value = log_posterior(trial); value > reached) {
                reached = value;
                pool = trial;
            }
        }
    }
    return pool;
}

double calibrate(opinion_pool& pool, const opinions& held_out, const labelling& truth,
                 const opinions& sample, double prior_of_nothing)
{
    const arma::vec shifts = arma::linspace(-2.5, 2.5, 25);
    const arma::vec scales =
        arma::join_cols(arma::vec{0}, arma::exp(tuned::spread_of_scale * shifts));
    arma::vec log_posterior = arma::log(
        arma::join_cols(arma::vec{prior_of_nothing},
                        (1 - prior_of_nothing) * arma::normalise(arma::normpdf(shifts), 1)));

    const matrix known = pooled(held_out, pool.weights);
    const matrix unknown = pooled(sample, pool.weights);
    arma::vec confidences(scales.size());
    for (std::size_t i = 0; i < scales.size(); ++i) {
        const auto scale = static_cast<float>(scales[i]);
        // Slips must not sway the weights, but they should lower the confidence.
        log_posterior[i] += log_likelihood(softmax_of(scale * known, pool.bias), truth, 1e-3);
        confidences[i] = std::max(mean_confidence(softmax_of(scale * unknown, pool.bias)),
                                  i == 0 ? 0 : confidences[i - 1] + 1e-9);
    }
    const arma::vec posterior = arma::normalise(arma::exp(log_posterior - log_posterior.max()), 1);
    arma::vec scale;
    arma::interp1(confidences, scales, arma::vec{arma::dot(posterior, confidences)}, scale,
                  "*linear", 1);
    pool.weights *= scale[0];
    return posterior[0];
}

} // namespace bgl_wcgcn::detail
