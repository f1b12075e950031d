// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/numerics/packed_hop.hpp>
#include <bgl_wcgcn/src/numerics/thin_product.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <numeric>

namespace bgl_wcgcn::detail {
namespace {

// A sum over vertices is cut into parts by its size alone and added in order, so that the number
// of threads cannot change its rounding.
constexpr std::size_t most_parts = 8;

/// a b' over some columns, so few at a time that they stay in the cache.
matrix sum_of_outer_products(const matrix& a, const matrix& b, std::size_t first, std::size_t last)
{
    if (a.n_rows < kernels::least_rows)
        return column_block(a, first, last) * column_block(b, first, last).t();
    constexpr std::size_t at_a_time = 128;
    matrix sum(a.n_rows, b.n_rows, arma::fill::none);
    matrix term(last - first > at_a_time ? a.n_rows : 0, b.n_rows, arma::fill::none);
    const auto multiply_from = [&](std::size_t column, matrix& out) {
        kernels::multiply({a.n_rows, std::min(at_a_time, last - column), b.n_rows,
                           column_of(a, column).data(), column_of(b, column).data(), b.n_rows, 1,
                           out.memptr()});
    };
    multiply_from(first, sum);
    for (std::size_t column = first + at_a_time; column < last; column += at_a_time) {
        multiply_from(column, term);
        sum += term;
    }
    return sum;
}

} // namespace

matrix zero_matrix(std::size_t rows, std::size_t columns)
{
    matrix m;
    m.set_size(rows, columns);
    for_each_block(m.n_elem, m.n_elem * 4, [&](std::size_t first, std::size_t last) {
        std::fill(m.memptr() + first, m.memptr() + last, 0.0F);
    });
    return m;
}

matrix column_block(const matrix& m, std::size_t first, std::size_t last)
{
    return {const_cast<float*>(column_of(m, first).data()), m.n_rows, last - first, false, true};
}

matrix select_rows(const matrix& m, std::size_t first, std::size_t count)
{
    matrix selected;
    selected.set_size(count, m.n_cols);
    for_each_index(m.n_cols, selected.n_elem * 8, [&](std::size_t column) {
        std::ranges::copy(column_of(m, column).subspan(first, count),
                          column_of(selected, column).begin());
    });
    return selected;
}

matrix select_columns(const matrix& m, std::span<const std::uint32_t> columns)
{
    matrix selected;
    selected.set_size(m.n_rows, columns.size());
    for_each_index(columns.size(), selected.n_elem * 16, [&](std::size_t i) {
        const auto soon = column_of(m, columns[std::min(i + 2, columns.size() - 1)]);
        for (std::size_t row = 0; row < soon.size(); row += kernels::words_in_line)
            __builtin_prefetch(&soon[row]);
        std::copy_n(column_of(m, columns[i]).data(), m.n_rows, column_of(selected, i).data());
    });
    return selected;
}

void gather(const sparse_matrix& a, const matrix& in, matrix& out, kernels::dropout_bits dropout)
{
    out.set_size(in.n_rows, a.rows());
    const std::size_t work = (a.entries() + 4 * a.rows()) * (in.n_rows + 8);
    for_each_block(a.rows(), work, [&](std::size_t first, std::size_t last) {
        kernels::gather({a, first, last, dropout, in.n_rows, in.memptr(), out.memptr()});
    });
}

void scatter(const sparse_matrix& a, const matrix& in, matrix& out, matrix& scratch,
             kernels::dropout_bits dropout)
{
    const std::size_t parts = std::bit_floor(
        std::clamp<std::size_t>(a.entries() / (40000 + 16 * a.columns), 1, most_parts));
    out.set_size(in.n_rows, a.columns);
    scratch.set_size(out.n_elem, parts - 1);
    for_each_task(parts, a.entries() * (in.n_rows + 8), [&](std::size_t part) {
        float* sums = part == 0 ? out.memptr() : scratch.colptr(part - 1);
        std::fill_n(sums, out.n_elem, 0.0F);
        kernels::scatter({a, a.rows() * part / parts, a.rows() * (part + 1) / parts, dropout,
                          in.n_rows, in.memptr(), sums});
    });
    for (std::size_t part = 1; part < parts; ++part)
        std::transform(out.begin(), out.end(), scratch.colptr(part - 1), out.begin(), std::plus{});
}

void multiply(const matrix& a, const matrix& b, matrix& out)
{
    assert(a.n_cols == b.n_rows);
    out.set_size(a.n_rows, b.n_cols);
    for_each_block(
        b.n_cols, (a.n_rows + 16) * b.n_elem / 4, [&](std::size_t first, std::size_t last) {
            matrix block = column_block(out, first, last);
            if (a.n_rows < kernels::least_rows)
                block = a * column_block(b, first, last);
            else
                kernels::multiply({a.n_rows, a.n_cols, block.n_cols, a.memptr(),
                                   column_of(b, first).data(), 1, b.n_rows, block.memptr()});
        });
}

void outer_product(const matrix& a, const matrix& b, matrix& out)
{
    const std::size_t work = (a.n_rows + 16) * b.n_elem / 4;
    const std::size_t parts = std::bit_floor(
        std::clamp<std::size_t>(std::min<std::size_t>(work >> 20, a.n_cols / 512), 1, most_parts));
    std::array<matrix, most_parts - 1> others;
    for_each_task(parts, work, [&](std::size_t part) {
        (part == 0 ? out : others[part - 1]) =
            sum_of_outer_products(a, b, a.n_cols * part / parts, a.n_cols * (part + 1) / parts);
    });
    for (std::size_t part = 1; part < parts; ++part)
        out += others[part - 1];
}

void subtract_from_columns(matrix& m, const arma::fvec& centre)
{
    for_each_block(m.n_cols, m.n_elem * 8, [&](std::size_t first, std::size_t last) {
        column_block(m, first, last).each_col() -= centre;
    });
}

void scale_columns(matrix& m, std::span<const float> factors)
{
    for_each_index(m.n_cols, m.n_elem * 8, [&](std::size_t v) {
        for (const float factor = factors[v]; float& value : column_of(m, v))
            value *= factor;
    });
}

void normalise_columns(matrix& m, const arma::fvec& centre)
{
    for_each_block(m.n_cols, m.n_elem * 8, [&](std::size_t first, std::size_t last) {
        kernels::normalise(column_of(m, first).data(), m.n_rows, last - first,
                           centre.empty() ? nullptr : centre.memptr());
    });
}

void make_columns_shares(matrix& m)
{
    for_each_index(m.n_cols, m.n_elem * 8, [&](std::size_t v) {
        const auto column = column_of(m, v);
        const float sum = std::reduce(column.begin(), column.end());
        for (float& value : column)
            value = sum > 0 ? value / sum : 0;
    });
}

void softmax_columns(matrix& scores)
{
    for_each_block(scores.n_cols, scores.n_elem * 16, [&](std::size_t first, std::size_t last) {
        matrix block = column_block(scores, first, last);
        for (std::size_t v = 0; v < block.n_cols; ++v) {
            const float top = largest_of(column_of(block, v));
            for (float& score : column_of(block, v))
                score -= top;
        }
        kernels::exponentiate(block.memptr(), block.n_elem);
        make_columns_shares(block);
    });
}

void serialize(archive& stored, matrix& m, unsigned)
{
    auto rows = static_cast<std::uint32_t>(m.n_rows);
    auto columns = static_cast<std::uint32_t>(m.n_cols);
    std::vector<float> values(m.begin(), m.end());
    stored(rows, columns, values);
    stored.insist(values.size() == std::size_t{rows} * columns);
    if (stored.loads()) {
        m.set_size(rows, columns);
        std::ranges::copy(values, m.begin());
    }
}

} // namespace bgl_wcgcn::detail
