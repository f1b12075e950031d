// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/gcn/cross_entropy.hpp>
#include <bgl_wcgcn/src/gcn/parameter.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/losses.hpp>
#include <bgl_wcgcn/src/metrics/assignment.hpp>

#include <numeric>

namespace bgl_wcgcn::detail {

std::vector<community_id> best_naming(const matrix& logits, std::span<const labelled_vertex> labels,
                                      std::size_t communities)
{
    require_finite(logits);

    // Softmax's denominator is the same under every naming, so the logits alone decide.
    arma::mat sums(logits.n_rows, communities, arma::fill::zeros);
    for (std::size_t i = 0; i < labels.size(); ++i)
        for (std::size_t output = 0; output < logits.n_rows; ++output)
            sums.at(output, labels[i].community) += logits.at(output, i);

    // Positive gains leave no community without an output.
    const double floor = 2 * std::min(sums.min(), 0.0) - 1;
    std::vector<pairing> pairs;
    pairs.reserve(sums.n_elem);
    for (community_id community = 0; community < communities; ++community)
        for (community_id output = 0; output < logits.n_rows; ++output)
            pairs.push_back({community, output, sums.at(output, community) - floor});
    return best_assignment(communities, logits.n_rows, pairs);
}

double permutation_invariant_loss(matrix& logits, std::span<const labelled_vertex> labels,
                                  std::size_t communities)
{
    const auto naming = best_naming(logits, labels, communities);
    std::vector<labelled_vertex> renamed(labels.begin(), labels.end());
    for (labelled_vertex& label : renamed)
        label.community = naming[label.community];
    return cross_entropy(logits, renamed);
}

double reconstruction_loss(const sparse_matrix& rows, double weight, const matrix& readout,
                           const matrix& hidden, matrix& readout_gradient, matrix& hidden_gradient)
{
    // |R'h - x|^2 = h'(RR'h - 2Rx) + x'x, in which RR' is small and Rx is a sparse product.
    const double mean = weight / static_cast<double>(rows.rows());
    const auto twice = static_cast<float>(2 * mean);
    matrix projected;
    gather(rows, readout, projected);
    multiply(outer_product(readout, readout), hidden, hidden_gradient);
    hidden_gradient -= projected;
    double error =
        std::inner_product(rows.values.begin(), rows.values.end(), rows.values.begin(), 0.0);
    for (std::size_t i = 0; i < hidden.n_elem; ++i)
        error += hidden[i] * (hidden_gradient[i] - projected[i]);
    hidden_gradient *= twice;

    matrix scratch;
    scatter(rows, hidden, projected, scratch);
    multiply(outer_product(hidden, hidden), readout, readout_gradient);
    readout_gradient = twice * (readout_gradient - projected);
    return mean * error;
}

} // namespace bgl_wcgcn::detail
