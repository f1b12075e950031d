// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/centres/feature_contrast.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// Bennett's inequality for the mean of `size` draws that is `excess` above its expectation, where
/// no draw is more than `range` above. Unlike a z-test, it holds for rare words too.
double surprise_of(double excess, double size, double variance, double range)
{
    const double u = excess * range / variance;
    return size * variance / (range * range) * ((1 + u) * std::log1p(u) - u);
}

} // namespace

feature_contrast::feature_contrast(const compact_matrix& features, std::size_t groups)
    : features_(features), whole_(features),
      least_surprise_(std::log(100 * static_cast<double>(features.columns() * groups + 1)))
{
}

std::vector<contrast> feature_contrast::of(std::span<const vertex_id> members) const
{
    const auto size = static_cast<double>(
        std::ranges::count_if(members, [&](vertex_id v) { return features_.row_size(v) != 0; }));
    if (size < 3 || size == whole_.described)
        return {};
    std::vector<double> inside(features_.columns());
    for (const vertex_id v : members)
        features_.for_each_entry(
            v, [&](std::uint32_t column, double value) { inside[column] += value; });

    // Drawing without replacement, from a graph that the group may be much of, varies less.
    const double draws = size / (1 - size / whole_.described);
    std::vector<contrast> found;
    for (std::size_t column = 0; column < inside.size(); ++column) {
        column_sums values = whole_.columns[column];
        const double largest = values.largest;
        values.add(0, whole_.described - values.count);
        const double mean = values.mean();
        const double variance = values.variance();
        const double excess = inside[column] / size - mean;
        // The normal approximation is never less surprised, and spares most columns a logarithm.
        if (excess <= 0 || variance <= 1e-12 * mean * mean ||
            draws * excess * excess < 2 * variance * least_surprise_)
            continue;
        const double surprise =
            surprise_of(excess, draws, variance, std::max(largest - mean, excess));
        if (surprise > least_surprise_)
            found.push_back(
                {{column, mean + excess,
                  (mean * whole_.described - inside[column]) / (whole_.described - size)},
                 surprise});
    }
    std::ranges::stable_sort(found, std::greater{}, &contrast::surprise);
    return found;
}

} // namespace bgl_wcgcn::detail
