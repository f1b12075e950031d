// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_parts.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {

feature_parts::feature_parts(const feature_scaler& scaler, const feature_frame& frame,
                             const matrix& mean, const compact_matrix& features,
                             std::span<const float> weights, vertex_id v)
    : scaler_(scaler), pulls_(scaler.columns(), 2, arma::fill::zeros)
{
    arma::frowvec totals(2, arma::fill::zeros);
    matrix point;
    for (const vertex_id u :
         vertices_where(weights.size(), [&](vertex_id u) { return weights[u] != 0; })) {
        const sparse_matrix row = scaler.rows(features, {&u, 1});
        gather(row, frame.axes, point);
        const float share = weights[u] / (arma::norm(point - frame.origin) + 1e-12F);
        const std::size_t whose = u == v ? 0 : 1;
        row.for_each_in_row(
            0, [&](std::uint32_t place, float value) { pulls_(place, whose) += share * value; });
        totals[whose] += row.entries() == 0 ? 0 : share;
    }
    pulls_ -= mean * totals;
}

matrix feature_parts::along(const matrix& directions) const
{
    const std::size_t columns = scaler_.raw_columns();
    matrix parts = zero_matrix(directions.n_rows, 2 * columns);
    for (std::size_t part = 0; part < parts.n_cols; ++part) {
        const auto [first, count] = scaler_.places_of(part % columns);
        for (std::size_t place = first; place < first + count; ++place)
            parts.col(part) += pulls_(place, part / columns) * directions.col(place);
    }
    return parts;
}

arma::frowvec feature_parts::heights() const
{
    // A column that is shared among several places has them in rising order.
    arma::frowvec rising(scaler_.columns());
    for (std::size_t column = 0; column < scaler_.raw_columns(); ++column) {
        const auto [first, count] = scaler_.places_of(column);
        std::ranges::copy(arma::linspace<arma::frowvec>(-1, 1, count).eval(),
                          rising.begin() + first);
    }
    return along(rising);
}

std::vector<feature_effect> largest_effects(const arma::frowvec& parts,
                                            const arma::frowvec& heights)
{
    const std::size_t columns = parts.size() / 2;
    std::vector<feature_effect> effects;
    for (std::size_t own = 0, others = columns; own < columns; ++own, ++others) {
        const std::size_t larger = std::abs(parts[own]) < std::abs(parts[others]) ? others : own;
        effects.push_back({own, parts[own], parts[others], heights[larger] < 0});
    }
    const auto size = [](const feature_effect& each) {
        return std::abs(each.own + each.of_neighbours);
    };
    std::erase_if(effects, [&](const feature_effect& each) { return !(size(each) > 0); });
    std::ranges::stable_sort(effects, std::greater{}, size);
    effects.resize(std::min(effects.size(), most_features_listed));
    return effects;
}

} // namespace bgl_wcgcn::detail
