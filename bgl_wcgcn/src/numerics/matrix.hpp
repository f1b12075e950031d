// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_MATRIX_HPP
#define BGL_WCGCN_SRC_NUMERICS_MATRIX_HPP

#include <bgl_wcgcn/detail/archive.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>
#include <bgl_wcgcn/src/numerics/armadillo.hpp>
#include <bgl_wcgcn/src/numerics/kernels.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// A column for each vertex (or feature), so that its numbers lie together.
using matrix = arma::fmat;

inline std::span<float> column_of(matrix& m, std::size_t column)
{
    return {m.memptr() + column * m.n_rows, m.n_rows};
}

inline std::span<const float> column_of(const matrix& m, std::size_t column)
{
    return {m.memptr() + column * m.n_rows, m.n_rows};
}

inline float largest_of(std::span<const float> values)
{
    return values.size() < 32 ? std::ranges::max(values)
                              : kernels::largest(values.data(), values.size());
}

/// The first position of the largest value.
inline std::uint32_t argmax(std::span<const float> values)
{
    const float top = largest_of(values);
    const auto found = std::ranges::find_if_not(values, [top](float value) { return value < top; });
    return static_cast<std::uint32_t>(found - values.begin());
}

/// That position, and how far the value leads the next largest.
inline std::pair<std::uint32_t, float> lead_of(std::span<const float> values)
{
    const std::uint32_t best = argmax(values);
    float second = -std::numeric_limits<float>::infinity();
    for (std::size_t k = 0; k < values.size(); ++k)
        second = k == best ? second : std::max(second, values[k]);
    return {best, values[best] - second};
}

inline bool is_zero(std::span<const float> values)
{
    return std::ranges::all_of(values, [](float value) { return value == 0; });
}

matrix zero_matrix(std::size_t rows, std::size_t columns);

/// Some columns of a matrix as a matrix of their own, sharing its memory.
matrix column_block(const matrix& m, std::size_t first, std::size_t last);

matrix select_rows(const matrix& m, std::size_t first, std::size_t count);

/// The given columns, in the given order.
matrix select_columns(const matrix& m, std::span<const std::uint32_t> columns);

/// out = in a': column r of `out` sums the columns of `in` that row r of `a` names.
void gather(const sparse_matrix& a, const matrix& in, matrix& out,
            kernels::dropout_bits dropout = {});

/// out = in a, the transpose of `gather`. `scratch` holds partial sums between calls.
void scatter(const sparse_matrix& a, const matrix& in, matrix& out, matrix& scratch,
             kernels::dropout_bits dropout = {});

/// out = a b, for a small `a` and a `b` of many columns.
void multiply(const matrix& a, const matrix& b, matrix& out);

inline matrix product(const matrix& a, const matrix& b)
{
    matrix out;
    multiply(a, b, out);
    return out;
}

/// out = a b', for matrices of many columns.
void outer_product(const matrix& a, const matrix& b, matrix& out);

inline matrix outer_product(const matrix& a, const matrix& b)
{
    matrix out;
    outer_product(a, b, out);
    return out;
}

void subtract_from_columns(matrix& m, const arma::fvec& centre);

/// Multiplies each column by its own factor.
void scale_columns(matrix& m, std::span<const float> factors);

/// Scales each column, less any `centre`, to unit length. One that is 0, or too short to square,
/// becomes 0.
void normalise_columns(matrix& m, const arma::fvec& centre = {});

/// Scales each column, which holds no negative number, to a sum of 1 unless it is 0.
void make_columns_shares(matrix& m);

/// Replaces each column by its softmax.
void softmax_columns(matrix& scores);

void serialize(archive& stored, matrix& m, unsigned);

} // namespace bgl_wcgcn::detail

#endif
