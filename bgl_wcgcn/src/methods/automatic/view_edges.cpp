// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/crumbs.hpp>
#include <bgl_wcgcn/src/methods/automatic/views.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/numerics/spectrum.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

constexpr std::size_t most_eigenvectors = 128;

matrix leading_view(const eigen_axes& axes, std::size_t count)
{
    count = std::min<std::size_t>(count, axes.values.size());
    matrix points = select_rows(axes.rows, 0, count);
    const arma::fvec scales = axes.values.head(count);
    for_each_index(points.n_cols, points.n_elem * 8,
                   [&](std::size_t v) { points.unsafe_col(v) %= scales; });
    normalise_columns(points);
    return points;
}

/// Both ends of the spectrum, by falling magnitude, after the first eigenvector.
eigen_axes merge_ends(const eigen_axes& top, const eigen_axes& bottom, std::size_t count)
{
    const arma::fvec values = arma::join_cols(top.values, bottom.values);
    arma::fvec keys = values;
    keys[0] = 2;
    const arma::uvec order = arma::uvec(arma::stable_sort_index(keys, "descend"))
                                 .head(std::min<std::size_t>(count, keys.size()));
    return {values(order), matrix(arma::join_cols(top.rows, bottom.rows)).rows(order)};
}

} // namespace

edge_views view_edges(const sparse_matrix& adjacency, const labelling& seeds,
                      const edge_request& request, random_stream random)
{
    const auto [communities, may_cross, guess] = request;
    const std::vector<bool> ignored = in_small_components(adjacency, seeds, communities);
    // More seeds can tell more eigenvectors apart.
    const auto affordable =
        static_cast<std::size_t>(0.7 * std::sqrt(seeds.vertices.size() * communities));
    const std::size_t count = std::min(std::max(2 * communities, affordable), most_eigenvectors);
    walk_spectrum spectrum =
        extreme_spectrum(adjacency, {count, 1, communities > count, guess}, ignored, random);
    if (spectrum.axes.values.empty())
        return {};

    // The first eigenvalue says only that the graph is connected. Near the level of chance, which
    // is blurred in a sparse graph, the second leaves the matter to a slower test.
    const double together = spectrum.axes.values.size() > 1 ? spectrum.axes.values[1] : 0;
    edge_views views;
    views.has_structure = together > 1.06 * spectrum.chance || is_modular(adjacency, random);
    if (may_cross == crossing::likely ||
        (may_cross == crossing::possible && !views.has_structure)) {
        const eigen_axes apart = extreme_spectrum(adjacency, {count, -1}, ignored, random).axes;
        views.mostly_cross = !apart.values.empty() && apart.values[0] > 1.1 * spectrum.chance;
        if (views.mostly_cross) {
            views.has_structure = true;
            spectrum.axes = merge_ends(spectrum.axes, apart, count);
        }
    }
    if (spectrum.axes.values.size() < 2)
        return {};
    views.narrow = leading_view(spectrum.axes, communities);
    views.remainder = spectrum.axes.values.back() / spectrum.axes.values.max();
    views.wide = [axes = std::move(spectrum.axes), count] { return leading_view(axes, count); };
    return views;
}

} // namespace bgl_wcgcn::detail
