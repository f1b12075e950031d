// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_axes.hpp>
#include <bgl_wcgcn/src/methods/automatic/views.hpp>
#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>
#include <memory>

namespace bgl_wcgcn::detail {
namespace {

struct page_rank {
    float restart;
    int hops; ///< At most.
};

/// Personalised PageRank, until it settles.
matrix page_ranked(const matrix& start, const random_walk& walk, float sign, page_rank reach)
{
    const float onward = 1 - reach.restart;
    const random_walk::blend terms{
        .neighbours = sign * onward, .slack = onward, .base = reach.restart};
    matrix current;
    matrix next;
    for (int hop = 0; hop < reach.hops; ++hop) {
        walk.step(terms, hop == 0 ? start : current, start, next);
        current.swap(next);
        if (hop > 0 && has_settled(next, current))
            break;
    }
    return current;
}

/// Smooths each row along the edges. A vertex weighs each neighbour by `coupling` against 1 for
/// itself. It goes a strip of rows at a time, to keep its buffers small.
matrix smoothed(matrix points, const sparse_matrix& adjacency, double coupling, page_rank reach)
{
    if (coupling == 0)
        return points;
    const random_walk walk(adjacency, 1 / std::abs(coupling));
    const float sign = coupling > 0 ? 1 : -1;
    // Each vertex shares one vote among its edges, so that hubs do not drown their neighbours.
    scale_columns(points, walk.inverse_degrees());

    constexpr std::size_t strip = 32;
    if (points.n_rows <= strip)
        return page_ranked(points, walk, sign, reach);
    for (std::size_t first = 0; first < points.n_rows; first += strip) {
        const std::size_t count = std::min<std::size_t>(strip, points.n_rows - first);
        const matrix done = page_ranked(select_rows(points, first, count), walk, sign, reach);
        for_each_index(points.n_cols, done.n_elem * 8, [&](std::size_t v) {
            std::ranges::copy(column_of(done, v), points.colptr(v) + first);
        });
    }
    return points;
}

/// Projects on the principal axes, partly whitened, and adds one constant coordinate.
///
/// The constant lets a linear classifier learn that one community is larger than another, and
/// keeps a community that lies around the mean from being blown up into a sphere.
matrix principal_view(matrix points, std::size_t axes, random_stream random)
{
    normalise_columns(points);
    const auto is_known = [&](vertex_id v) { return !is_zero(column_of(points, v)); };
    matrix sample =
        select_columns(points, sample_vertices(points.n_cols, 20'000, random, is_known));
    if (sample.empty())
        return matrix(0, points.n_cols);
    const arma::fvec mean = arma::mean(sample, 1);
    sample.each_col() -= mean;

    auto [variances, turn] =
        leading_axes(outer_product(sample, sample) / static_cast<float>(sample.n_cols), axes);
    variances.clamp(1e-8F, 1);
    const arma::fvec scales = arma::pow(variances, -0.125F);
    turn.each_col() %= scales;
    turn.resize(turn.n_rows + 1, turn.n_cols);
    arma::fvec shift = -turn * mean;
    shift.back() = 0.35F * std::sqrt(arma::accu(variances % scales % scales));

    matrix placed = product(turn, points);
    for_each_index(placed.n_cols, placed.n_elem * 8, [&](std::size_t v) {
        if (is_known(static_cast<vertex_id>(v)))
            placed.unsafe_col(v) += shift;
    });
    normalise_columns(placed);
    return placed;
}

} // namespace

feature_views view_features(const snapshot& graph, std::size_t communities,
                            const automatic_options& options, random_stream random)
{
    const auto axes =
        std::make_shared<const feature_axes>(graph, options.alignment, random.fork(0));
    if (axes->size() == 0)
        return {};
    const double coupling = options.smoothing ? axes->coupling().strength() : 0;
    const std::size_t all = std::max<std::size_t>(64, 2 * communities);
    const auto make_view = [=, &graph](std::size_t inputs, page_rank reach, std::size_t outputs) {
        matrix points = axes->project(all, inputs);
        points = smoothed(std::move(points), graph.adjacency, coupling, reach);
        return principal_view(std::move(points), outputs, random.fork(1));
    };

    feature_views views;
    views.coupling = axes->coupling();
    views.has_structure = axes->has_structure() || axes->coupling().strength() != 0;
    views.narrow = make_view(std::max<std::size_t>(32, 2 * communities),
                             {.restart = 0.1F, .hops = 10}, 2 * communities);
    views.wide = [=] { return make_view(all, {.restart = 0.4F, .hops = 4}, all); };
    return views;
}

} // namespace bgl_wcgcn::detail
