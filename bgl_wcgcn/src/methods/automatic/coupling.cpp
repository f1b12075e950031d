// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/coupling.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bgl_wcgcn::detail {
namespace {

/// Orders by size, and of two opposites takes the positive for the larger.
std::pair<double, double> magnitude(double value)
{
    return {std::abs(value), value};
}

/// The eigenvalues among the first `count` axes, less what chance adds, the largest magnitude
/// first.
///
/// Unrelated features give eigenvalues that fill a semicircle of radius 2 sqrt(count) noise, and a
/// true correlation t shows as t + radius^2 / 4t.
std::vector<double> beyond_chance(const matrix& correlations, std::size_t count, double noise)
{
    const double radius = 2 * std::sqrt(static_cast<double>(count)) * noise;
    std::vector<double> values;
    for (const double seen :
         arma::eig_sym(matrix(correlations.submat(0, 0, arma::size(count, count))))) {
        const bool stands_out = std::abs(seen) > radius + tuned::standard_errors * noise;
        values.push_back(
            stands_out
                ? std::midpoint(seen, std::copysign(std::sqrt(seen * seen - radius * radius), seen))
                : 0);
    }
    std::ranges::sort(values, std::greater{}, magnitude);
    return values;
}

} // namespace

edge_coupling::edge_coupling(const matrix& correlations, double noise) : axes_(correlations.n_rows)
{
    // Few axes show a faint effect best, and all of them one that the leading axes miss.
    for (const std::size_t count : {std::min<std::size_t>(tuned::leading_axes, axes_), axes_}) {
        const std::vector<double> values = beyond_chance(correlations, count, noise);
        for (std::size_t axis = 0; axis < count; ++axis)
            values_[axis] = std::ranges::max(values_[axis], values[axis], {}, magnitude);
    }
}

double edge_coupling::strength() const
{
    return std::clamp(values_.front() / tuned::full_coupling, -1.0, 1.0);
}

double edge_coupling::completeness(std::size_t communities) const
{
    const std::size_t needed = std::clamp<std::size_t>(communities, 2, tuned::leading_axes + 1) - 1;
    // A handful of columns may agree along the edges and still say far less than they do.
    const double richness =
        std::min(1.0, static_cast<double>(axes_) / static_cast<double>(tuned::narrow_axes));
    return richness *
           std::min(std::abs(strength()), std::abs(values_[needed - 1]) / tuned::clear_coupling);
}

} // namespace bgl_wcgcn::detail
