// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/measurements.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {
namespace {

std::uint32_t most_telling_column(const compact_matrix& features, const labelling& seeds)
{
    std::vector<labelled_vertex> ordered = seeds.vertices;
    std::ranges::stable_sort(ordered, {}, &labelled_vertex::community);
    const std::vector<float> counts = seed_counts(seeds);
    arma::vec sums(features.columns(), arma::fill::zeros);
    arma::vec squares = sums;
    arma::vec own = sums;
    arma::vec between = sums;
    for (std::size_t i = 0; i < ordered.size(); ++i) {
        features.for_each_entry(ordered[i].vertex, [&](std::uint32_t column, double value) {
            sums[column] += value;
            squares[column] += value * value;
            own[column] += value;
        });
        if (i + 1 == ordered.size() || ordered[i + 1].community != ordered[i].community) {
            between += arma::square(own) / counts[ordered[i].community];
            own.zeros();
        }
    }
    const arma::vec of_mean = arma::square(sums) / static_cast<double>(ordered.size());
    return arma::index_max((between - of_mean) / (squares * (1 + 1e-13) - of_mean + 1e-300));
}

} // namespace

matrix degree_profile(const sparse_matrix& adjacency)
{
    const auto logs = arma::conv_to<matrix>::from(arma::log1p(arma::rowvec(row_sums(adjacency))));
    return arma::join_cols(logs, neighbour_means(logs, adjacency));
}

std::vector<view> measurement_views(const matrix& profile)
{
    const arma::fvec means = arma::mean(profile, 1);
    const arma::fvec deviations = arma::stddev(profile, 1, 1) + 1e-5F * arma::abs(means) + 1e-30F;
    const arma::fvec knots = arma::linspace<arma::fvec>(-2, 2, tuned::knots);
    matrix points =
        map_vertices(profile.n_rows * knots.size(), profile.n_cols, 256, [&](auto batch) {
            const matrix scores =
                (select_columns(profile, batch).eval().each_col() - means).eval().each_col() /
                deviations;
            matrix gaps = arma::repelem(arma::clamp(scores, -2, 2), knots.size(), 1);
            gaps.each_col() -= arma::repmat(knots, profile.n_rows, 1);
            return matrix(arma::exp(-arma::square(gaps) / 2));
        });
    normalise_columns(points);
    return {{share_block(std::move(points))}};
}

candidate one_feature_candidate(const compact_matrix& features, const labelling& seeds,
                                std::span<const vertex_id> vertices)
{
    const std::uint32_t best = most_telling_column(features, seeds);
    const matrix column = map_vertices(1, vertices.size(), 256, [&](auto batch) {
        matrix values(1, batch.size(), arma::fill::zeros);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            features.for_each_entry(vertices[batch[i]], [&](std::uint32_t at, float value) {
                values[i] = at == best ? value : values[i];
            });
        }
        return values;
    });
    std::vector<view> views = measurement_views(column);
    views.front().trace = [points = views.front().points, best](vertex_id v, matrix& parts) {
        parts.col(best) = points->col(v) - arma::mean(*points, 1);
    };
    return {evidence_source::one_feature, std::move(views), tuned::prior_of_one_feature,
            static_cast<double>(features.columns())};
}

} // namespace bgl_wcgcn::detail
