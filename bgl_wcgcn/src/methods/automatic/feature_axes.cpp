// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_axes.hpp>
#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>
#include <numeric>

namespace bgl_wcgcn::detail {
namespace {

/// The largest principal variance that independent columns would give these rows of unit length:
/// that of the widest column, or else the edge of Marchenko and Pastur's law.
double variance_by_chance(const sparse_matrix& rows, const arma::fvec& mean)
{
    const auto count = static_cast<float>(rows.rows());
    arma::fvec variances = -arma::square(mean);
    for (std::size_t entry = 0; entry < rows.entries(); ++entry)
        variances[rows.indices[entry]] += rows.values[entry] * rows.values[entry] / count;
    const double usual = arma::dot(variances, variances) / arma::accu(variances);
    return std::max<double>(variances.max() + 2 / count,
                            std::pow(std::sqrt(usual) + 1 / std::sqrt(count), 2));
}

} // namespace

feature_axes::feature_axes(const snapshot& graph, bool align, random_stream random)
    : graph_(graph), scaler_(graph.features)
{
    if (scaler_.columns() == 0)
        return;
    const auto sample = [&](std::size_t count) {
        return sample_vertices(graph.vertices(), count, random.fork(0),
                               [&](vertex_id v) { return scaler_.describes(v); });
    };
    // A faint axis shows only in many rows, so the fit takes all that a few million entries allow.
    const std::size_t row_size = 1 + graph.features.entries() / graph.vertices();
    fit_principal_axes(sample(std::clamp<std::size_t>(4'000'000 / row_size, 20'000, 100'000)),
                       random.fork(1));
    if (size() != 0)
        align_with_edges(sample(20'000), align);
}

matrix feature_axes::project(std::size_t count, std::size_t kept) const
{
    std::vector<vertex_id> all(graph_.vertices());
    std::iota(all.begin(), all.end(), 0);
    return project(all, count, kept);
}

matrix feature_axes::project(std::span<const vertex_id> vertices, std::size_t count,
                             std::size_t kept) const
{
    const matrix axes = axes_.head_rows(std::min(count, size()));
    const arma::fvec origin = axes * mean_;
    matrix points;
    points.set_size(std::min<std::size_t>(kept, axes.n_rows), vertices.size());

    constexpr std::size_t batch = 512;
    const std::size_t row_work = (graph_.features.entries() / graph_.vertices() + 4) * (count + 64);
    for_each_task(
        (vertices.size() + batch - 1) / batch, vertices.size() * row_work, [&](std::size_t task) {
            const std::size_t first = task * batch;
            const sparse_matrix rows =
                scaler_.rows(vertices.subspan(first, std::min(batch, vertices.size() - first)));
            matrix block;
            gather(rows, axes, block);
            for (std::size_t i = 0; i < rows.rows(); ++i) {
                if (rows.row_size(i) != 0)
                    block.unsafe_col(i) -= origin;
            }
            normalise_columns(block);
            points.cols(first, first + rows.rows() - 1) = block.head_rows(points.n_rows);
        });
    return points;
}

/// A randomised SVD (Halko, Martinsson and Tropp 2011) of the centred rows, which stay sparse.
void feature_axes::fit_principal_axes(std::span<const vertex_id> sample, random_stream random)
{
    const sparse_matrix rows = scaler_.rows(sample);
    const auto count = static_cast<float>(sample.size());
    matrix scratch;
    matrix sums;
    scatter(rows, matrix(1, sample.size(), arma::fill::ones), sums, scratch);
    mean_ = sums.t() / count;

    matrix points;
    const auto place_sample = [&] {
        gather(rows, axes_, points);
        points.each_col() -= axes_ * mean_;
    };
    if (rows.columns <= most) {
        axes_.eye(rows.columns, rows.columns);
    } else {
        axes_ = random_matrix(most, rows.columns, random);
        for (int pass = 0; pass < 3 && size() != 0; ++pass) {
            place_sample();
            scatter(rows, points, sums, scratch);
            multiply(whitening(outer_product(sums, sums)), sums, axes_);
        }
    }
    place_sample();

    auto [variances, turn] = leading_axes(outer_product(points, points) / count, most);
    const std::size_t rank = arma::accu(variances > 1e-6F);
    // Evening the variances a little lets weak axes count.
    turn.resize(rank, turn.n_cols);
    turn.each_col() %= arma::pow(variances.head(rank), -0.125F);
    axes_ = product(turn, axes_);

    // One category, or a few measurements, can set groups apart without any correlation.
    const bool too_few_to_test = rank < 8 || rows.entries() < 4 * rows.rows();
    has_structure_ =
        rank != 0 && (too_few_to_test || variances[0] > 1.25 * variance_by_chance(rows, mean_));
}

void feature_axes::align_with_edges(std::span<const vertex_id> sample, bool turn)
{
    // The sample's rows of D^-1/2 A D^-1/2.
    const std::vector<double> degrees = row_sums(graph_.adjacency);
    sparse_matrix hop = select_rows(graph_.adjacency, sample);
    double squares = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        for (std::uint64_t entry = hop.offsets[i]; entry < hop.offsets[i + 1]; ++entry) {
            float& weight = hop.values[entry];
            weight = static_cast<float>(
                weight / std::sqrt(degrees[sample[i]] * degrees[hop.indices[entry]]));
            squares += weight * weight;
        }
    }
    const std::vector<vertex_id> neighbours = drop_empty_columns(hop);

    const auto count = static_cast<float>(sample.size());
    matrix own = project(sample);
    matrix around;
    if (std::ranges::includes(sample, neighbours)) {
        for (std::uint32_t& column : hop.indices)
            column = static_cast<std::uint32_t>(
                std::ranges::lower_bound(sample, neighbours[column]) - sample.begin());
        gather(hop, own, around);
    } else {
        gather(hop, project(neighbours), around);
    }
    const matrix covariances = outer_product(own, own) / count;
    matrix across = outer_product(own, around) / count;
    across = (across + across.t()) / 2;

    const arma::fvec deviations = arma::sqrt(covariances.diag() + 1e-12F);
    coupling_ = {across / (deviations * deviations.t()), std::sqrt(squares) / count};

    const auto weight = static_cast<float>(turn ? coupling_.strength() : 0);
    auto [worth, rotation] =
        leading_axes(weight * across + (1 - std::abs(weight)) / 2 * covariances, most);
    rotation.each_col() %=
        arma::pow(arma::clamp(worth / std::max(worth[0], 1e-20F), 0.02F, 1), 0.25F);
    axes_ = product(rotation, axes_);
}

} // namespace bgl_wcgcn::detail
