// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/numerics/armadillo.hpp>
#include <bgl_wcgcn/src/numerics/spectral_edge.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <boost/math/tools/minima.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bgl_wcgcn::detail {

double spectral_edge(const sparse_matrix& adjacency, double slack,
                     std::span<const vertex_id> active)
{
    const std::vector<double> all_degrees = row_sums(adjacency);
    arma::vec degrees(active.size(), arma::fill::none);
    arma::vec echoes(active.size(), arma::fill::none); // The weight that two steps bring back.
    arma::vec onward(active.size(), arma::fill::none); // The chance of leaving by another edge.
    for_each_index(active.size(), adjacency.entries() * 4, [&](std::size_t i) {
        const vertex_id v = active[i];
        const auto weights = adjacency.row_values(v);
        degrees[i] = all_degrees[v];
        echoes[i] = std::transform_reduce(weights.begin(), weights.end(), weights.begin(), 0.0) /
                    (degrees[i] + slack);
        onward[i] =
            degrees[i] / (degrees[i] + slack) * (1 - 1 / static_cast<double>(weights.size()));
    });

    // The edge is the least eigenvalue for which some message reproduces itself.
    const double volume = arma::accu(degrees);
    const auto squared_eigenvalue = [&](double message) {
        return arma::accu(echoes / (1 - message * onward)) / (message * volume);
    };
    constexpr int bits = 6;
    // Beyond the first bound a message grows without end. The second is that of a lone edge.
    const double largest = std::min(0.999 / onward.max(), 1 + slack);
    const double squared =
        boost::math::tools::brent_find_minima(squared_eigenvalue, 0.5, largest, bits).second;

    // In a dense graph the first eigenvalue, which says only that there are edges, is most of the
    // sum of squares.
    const double squares = arma::accu(echoes) * arma::accu(degrees / (degrees + slack)) / volume;
    const auto vertices = static_cast<double>(active.size());
    const double first = volume / (volume + slack * vertices);
    // A finite graph overshoots by about this much (Tracy and Widom).
    return std::sqrt(squared * std::max(0.0, 1 - first * first / squares)) *
           (1 + std::pow(vertices, -2.0 / 3));
}

double beside_heaviest_edge(const sparse_matrix& adjacency, double slack, double edge)
{
    const std::vector<double> degrees = row_sums(adjacency);
    std::vector<double> squares(degrees.size());
    for_each_index(degrees.size(), adjacency.entries() * 16, [&](std::size_t u) {
        adjacency.for_each_in_row(u, [&](vertex_id v, double weight) {
            squares[u] =
                std::max(squares[u], weight * weight / (degrees[u] + slack) / (degrees[v] + slack));
        });
    });
    const double spike = std::max(std::sqrt(std::ranges::max(squares)), edge / 2);
    return spike + edge * edge / (4 * spike);
}

} // namespace bgl_wcgcn::detail
