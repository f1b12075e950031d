// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/spectral_views.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

std::size_t affordable_eigenvectors(const sparse_matrix& adjacency, std::size_t communities,
                                    std::size_t seeds)
{
    const auto by_seeds = static_cast<std::size_t>(std::sqrt(seeds * communities));
    const std::size_t by_cost = std::clamp(tuned::fitted_entries / (adjacency.entries() + 1),
                                           tuned::leading_axes, tuned::narrow_axes);
    return std::max(2 * communities, std::min(by_seeds, by_cost));
}

/// With zeros for those that are missing.
arma::fvec at_least(std::size_t count, arma::fvec values)
{
    values.resize(std::max<std::size_t>(count, values.size()));
    return values;
}

arma::fvec after_first(const arma::fvec& values)
{
    return values.tail(values.size() - 1);
}

arma::fvec excess_over(double edge, const arma::fvec& values)
{
    return values / static_cast<float>(edge + 1e-9) - 1;
}

} // namespace

std::size_t spectrum_end::beyond_chance() const
{
    return arma::accu(excess > tuned::clear_eigenvalue);
}

std::size_t spectrum_end::before_largest_gap() const
{
    return 2 + arma::index_min(arma::diff(after_first(at_least(3, axes.values))));
}

double spectrum_end::standing() const
{
    const float largest = arma::join_cols(excess, arma::fvec{0}).max();
    return std::min(1.0, largest / tuned::full_eigenvalue);
}

spectrum_end leading_end(const sparse_matrix& adjacency, const std::vector<bool>& ignored,
                         std::size_t communities, std::size_t seeds, const matrix& guess,
                         random_stream random)
{
    const std::size_t count =
        std::min(affordable_eigenvectors(adjacency, communities, seeds), tuned::most_eigenvectors);
    walk_spectrum leading = extreme_spectrum(
        adjacency, {.count = count, .hasty = communities > count}, ignored, random, guess);
    arma::fvec excess = excess_over(leading.chance, after_first(at_least(1, leading.axes.values)));
    return {std::move(leading.axes), std::move(excess)};
}

spectrum_end last_end(const sparse_matrix& adjacency, const std::vector<bool>& ignored,
                      std::size_t communities, random_stream random)
{
    const std::size_t count = std::min(2 * communities - 1, tuned::leading_axes);
    walk_spectrum last = extreme_spectrum(adjacency, {count, -1, true}, ignored, random);
    arma::fvec excess = excess_over(last.chance, last.axes.values);
    return {std::move(last.axes), std::move(excess)};
}

eigen_axes both_ends(const eigen_axes& leading, const eigen_axes& last)
{
    const arma::fvec values = arma::join_cols(leading.values, last.values);
    arma::fvec keys = values;
    keys[0] = 2;
    const arma::uvec order = arma::uvec(arma::stable_sort_index(keys, "descend"))
                                 .head(std::max(leading.values.size(), last.values.size() + 1));
    return {values(order), matrix(arma::join_cols(leading.rows, last.rows)).rows(order)};
}

std::vector<view> spectral_views(const eigen_axes& axes, std::size_t communities)
{
    // The first eigenvector is the constant coordinate, and in a dense graph would drown the rest.
    // On its own it places no vertex.
    const arma::fvec scales = arma::clamp(at_least(1, axes.values), 0, at_least(2, axes.values)[1]);
    const auto make_view = [&](std::size_t count) {
        matrix points =
            product(arma::resize(arma::diagmat(scales), count, axes.rows.n_rows), axes.rows);
        normalise_columns(points);
        return view{share_block(std::move(points)), 0.5F};
    };
    return {make_view(std::min<std::size_t>(communities, scales.size())), make_view(scales.size())};
}

} // namespace bgl_wcgcn::detail
