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

double best_weight_power(const sparse_matrix& adjacency, random_stream random)
{
    if (has_unit_values(adjacency))
        return 1;
    const blas_seat seat;
    const arma::vec exponents{-3, -2, -1, 0, 1, 2};
    arma::vec contrasts(exponents.size());
    for (std::size_t i = 0; i < exponents.size(); ++i) {
        sparse_matrix raised = adjacency;
        raise_weights(raised, std::exp2(exponents[i]));
        const spectrum_request first_few{.count = 3, .hasty = true};
        auto [axes, slack, edge] = extreme_spectrum(raised, first_few, {}, random);
        axes.values.resize(first_few.count);
        const double chance = beside_heaviest_edge(raised, slack, edge);
        contrasts[i] =
            std::log((arma::accu(axes.values) - axes.values[0] + 1e-6) / (chance + 1e-6)) +
            tuned::worth_of_evenness * std::log(evenness(raised));
    }
    // A mean near the best, so that the power changes smoothly with the graph.
    const arma::vec shares =
        arma::normalise(arma::exp((contrasts - contrasts.max()) / tuned::contrast_tolerance), 1);
    return std::exp2(arma::dot(shares, exponents));
}

} // namespace bgl_wcgcn::detail
