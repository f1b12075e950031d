// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_TESTS_SUPPORT_RANDOM_MATRICES_HPP
#define BGL_WCGCN_TESTS_SUPPORT_RANDOM_MATRICES_HPP

#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace random_matrices {

using bgl_wcgcn::sparse_matrix;
using bgl_wcgcn::detail::matrix;
using bgl_wcgcn::detail::random_stream;

/// Uniform in [-1, 1), with about `density` of the entries not 0.
inline matrix dense(std::size_t rows, std::size_t columns, random_stream& random,
                    double density = 1)
{
    matrix m(rows, columns);
    for (float& value : m)
        value = random.uniform() < density ? static_cast<float>(2 * random.uniform() - 1) : 0;
    return m;
}

inline sparse_matrix to_sparse(const matrix& m)
{
    sparse_matrix sparse{.columns = m.n_cols};
    for (std::size_t row = 0; row < m.n_rows; ++row) {
        for (std::uint32_t column = 0; column < m.n_cols; ++column) {
            if (m(row, column) != 0)
                sparse.append(column, m(row, column));
        }
        sparse.end_row();
    }
    return sparse;
}

inline matrix to_dense(const sparse_matrix& sparse)
{
    matrix m(sparse.rows(), sparse.columns, arma::fill::zeros);
    for (std::size_t row = 0; row < sparse.rows(); ++row)
        sparse.for_each_in_row(row,
                               [&](std::uint32_t column, float value) { m(row, column) = value; });
    return m;
}

inline bool close(const matrix& a, const matrix& b, float tolerance = 1e-4F)
{
    return arma::approx_equal(a, b, "both", tolerance, tolerance);
}

} // namespace random_matrices

#endif
