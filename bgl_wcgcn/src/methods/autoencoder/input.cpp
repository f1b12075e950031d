// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/autoencoder/input.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// Makes the rows orthonormal by the least change, so that they keep their meaning over time.
matrix orthonormal_rows(const matrix& m)
{
    arma::fvec squares;
    matrix axes;
    arma::eig_sym(squares, axes, outer_product(m, m));
    const arma::fvec scales = 1 / arma::sqrt(arma::abs(squares) + 1e-5F * squares.max());
    return product(axes * arma::diagmat(scales) * axes.t(), m);
}

/// The rows of a power of the adjacency matrix, in a basis near its leading 64 eigenvectors.
matrix neighbourhood_sketch(const propagator& hop, random_stream random)
{
    constexpr std::size_t width = 64;
    matrix sketch(width, hop.sources(), arma::fill::none);
    for (std::size_t v = 0; v < sketch.n_cols; ++v) {
        for (std::size_t i = 0; i < width; ++i)
            sketch.at(i, v) = (random.at(v) >> i) % 2 != 0 ? 1 : -1;
    }
    const auto spread = [&](int hops) {
        for (matrix next; hops > 0; --hops) {
            hop.apply(sketch, next);
            sketch.swap(next);
        }
    };
    for (int round = 0; round < 2; ++round) {
        spread(3);
        sketch = orthonormal_rows(sketch);
    }
    spread(4);

    // What all vertices share says nothing of their communities.
    normalise_columns(sketch);
    sketch.each_col() -= arma::mean(sketch, 1);
    normalise_columns(sketch);
    return sketch;
}

sparse_matrix of_unit_length(sparse_matrix rows)
{
    for (std::size_t v = 0; v < rows.rows(); ++v) {
        double square = 0;
        for (const double value : rows.row_values(v))
            square += value * value;
        for (float& value : rows.row_values(v))
            value = square > 0 ? static_cast<float>(value / std::sqrt(square)) : 0;
    }
    return rows;
}

} // namespace

std::shared_ptr<const sparse_matrix> as_input_rows(const matrix& columns)
{
    sparse_matrix rows{.columns = columns.n_rows};
    rows.indices.reserve(columns.n_elem);
    rows.values.reserve(columns.n_elem);
    for (std::size_t v = 0; v < columns.n_cols; ++v) {
        for (std::uint32_t i = 0; i < columns.n_rows; ++i) {
            if (columns.at(i, v) != 0)
                rows.append(i, columns.at(i, v));
        }
        rows.end_row();
    }
    return std::make_shared<const sparse_matrix>(std::move(rows));
}

network_input autoencoder_input(const snapshot& graph, random_stream sketch)
{
    const propagator hop(graph.adjacency);
    if (graph.has_features())
        return {hop,
                std::make_shared<const sparse_matrix>(of_unit_length(graph.features.to_sparse()))};
    return {hop, as_input_rows(neighbourhood_sketch(hop, sketch))};
}

} // namespace bgl_wcgcn::detail
