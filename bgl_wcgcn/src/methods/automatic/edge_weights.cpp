// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/weights.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/edge_weights.hpp>
#include <bgl_wcgcn/src/numerics/spectral_edge.hpp>
#include <bgl_wcgcn/src/numerics/spectrum.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {

namespace {

/// The logarithm of how far the second and third eigenvalues stand above what chance would give.
double contrast_of(const sparse_matrix& weighted, random_stream random)
{
    const spectrum_request first_few{.count = 3, .hasty = true};
    auto [axes, slack, edge] = extreme_spectrum(weighted, first_few, {}, random);
    axes.values.resize(first_few.count);
    const double chance = beside_heaviest_edge(weighted, slack, edge);
    return std::log((arma::mean(axes.values.tail(2)) + 1e-6) / (chance + 1e-6));
}

} // namespace

weighting best_weighting(const sparse_matrix& adjacency, random_stream random)
{
    if (has_unit_values(adjacency))
        return {};
    const blas_seat seat;
    const arma::vec exponents{-3, -2, -1, 0, 1, 2};
    arma::vec contrasts(exponents.size());
    for (std::size_t i = 0; i < exponents.size(); ++i) {
        sparse_matrix raised = adjacency;
        raise_weights(raised, {std::exp2(exponents[i])});
        contrasts[i] =
            contrast_of(raised, random) + tuned::worth_of_evenness * std::log(evenness(raised));
    }
    // A mean near the best, so that the power changes smoothly with the graph.
    const arma::vec shares =
        arma::normalise(arma::exp((contrasts - contrasts.max()) / tuned::contrast_tolerance), 1);
    weighting best{std::exp2(arma::dot(shares, exponents))};

    // High powers of noisy weights show little but the heaviest edges, which a step levels.
    double to_beat = std::max(0.0, contrasts.max());
    for (double share = 0.5; contrasts.max() < tuned::full_eigenvalue && share > tuned::least_share;
         share /= 2) {
        const weighting step{tuned::power_of_a_step, share};
        sparse_matrix raised = adjacency;
        raise_weights(raised, step);
        if (const double contrast = contrast_of(raised, random); contrast > to_beat) {
            to_beat = contrast;
            best = step;
        }
    }
    return best;
}

} // namespace bgl_wcgcn::detail
