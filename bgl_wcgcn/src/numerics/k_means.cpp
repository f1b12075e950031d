// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/numerics/k_means.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// Greedy k-means++: each centre is the best of a few points drawn far from the others.
matrix spread_centres(const matrix& points, std::size_t clusters, const matrix& anchors,
                      random_stream& random)
{
    matrix centres(points.n_rows, clusters);
    arma::frowvec distances(points.n_cols, arma::fill::value(2));
    for (std::size_t k = 0; k < anchors.n_cols; ++k) {
        centres.col(k) = anchors.col(k);
        distances = arma::min(distances, 1 - anchors.col(k).t() * points);
    }
    std::vector<std::uint32_t> drawn(2 + static_cast<std::size_t>(std::log(clusters)));
    for (std::size_t k = anchors.n_cols; k < clusters; ++k) {
        checkpoint(points.n_elem * drawn.size());
        distances.clamp(0, 2);
        for (std::uint32_t& point : drawn)
            point = static_cast<std::uint32_t>(random.roulette(distances));
        matrix trials = 1 - points.t() * select_columns(points, drawn);
        trials.each_col([&](arma::fvec& trial) { trial = arma::min(trial, distances.t()); });
        const std::size_t best = arma::sum(trials, 0).index_min();
        centres.col(k) = points.col(drawn[best]);
        distances = trials.col(best).t();
    }
    return centres;
}

/// Lloyd's iteration, until hardly a point moves.
clustering settle(const matrix& points, matrix centres, const matrix& anchors)
{
    clustering found{std::move(centres), std::vector<community_id>(points.n_cols, none)};
    matrix similarities;
    for (int pass = 0; pass < 25; ++pass) {
        multiply(found.centres.t(), points, similarities);
        std::size_t moved = 0;
        found.similarity = 0;
        // The former centre, all but weightless, keeps an empty cluster in place.
        found.centres *= 1e-6F;
        for (std::size_t i = 0; i < points.n_cols; ++i) {
            const community_id nearest = argmax(column_of(similarities, i));
            moved += std::exchange(found.cluster[i], nearest) != nearest ? 1 : 0;
            found.similarity += similarities(nearest, i);
            found.centres.unsafe_col(nearest) += points.unsafe_col(i);
        }
        normalise_columns(found.centres);
        for (std::size_t k = 0; k < anchors.n_cols; ++k)
            found.centres.col(k) = arma::normalise(found.centres.col(k) + anchors.col(k));
        if (moved <= points.n_cols / 500)
            break;
    }
    return found;
}

} // namespace

clustering k_means(const matrix& points, std::size_t clusters, std::size_t restarts,
                   random_stream random, const matrix& anchors)
{
    std::vector<clustering> runs(restarts);
    for_each_task(restarts, restarts * points.n_elem * (clusters + 16) * 4, [&](std::size_t run) {
        random_stream draws = random.fork(run);
        runs[run] = settle(points, spread_centres(points, clusters, anchors, draws), anchors);
    });
    return std::move(*std::ranges::max_element(runs, {}, &clustering::similarity));
}

} // namespace bgl_wcgcn::detail
