// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_ARMADILLO_HPP
#define BGL_WCGCN_ADAPTORS_ARMADILLO_HPP

// Armadillo matrices as vertex features. No other public header makes its user parse Armadillo.

#include <bgl_wcgcn/adaptors/features.hpp>
#include <bgl_wcgcn/compact_matrix.hpp>

#include <armadillo>

#include <concepts>
#include <memory>
#include <optional>

namespace bgl_wcgcn {
namespace detail {

template <class Real>
struct dense_armadillo_features {
    const arma::Mat<Real>* matrix;
    bool by_row;

    std::size_t vertices() const { return by_row ? matrix->n_rows : matrix->n_cols; }
    std::size_t columns() const { return by_row ? matrix->n_cols : matrix->n_rows; }

    template <class Visit>
    void for_each_entry(std::size_t index, Visit visit) const
    {
        for (std::size_t column = 0; column < columns(); ++column)
            visit(column, by_row ? matrix->at(index, column) : matrix->at(column, index));
    }
};

template <class Real>
std::optional<compact_matrix> as_compact(const dense_armadillo_features<Real>& features,
                                         unsigned threads)
{
    const std::size_t height = features.matrix->n_rows;
    return compact_matrix::of(dense_view<Real>{features.matrix->memptr(), features.vertices(),
                                               features.columns(), features.by_row ? 1 : height,
                                               features.by_row ? height : 1},
                              {}, threads);
}

template <class Real>
struct sparse_armadillo_features {
    std::shared_ptr<const arma::SpMat<Real>> by_column;

    std::size_t vertices() const { return by_column->n_cols; }
    std::size_t columns() const { return by_column->n_rows; }

    template <class Visit>
    void for_each_entry(std::size_t index, Visit visit) const
    {
        by_column->sync();
        for (auto entry = by_column->col_ptrs[index]; entry != by_column->col_ptrs[index + 1];
             ++entry)
            visit(by_column->row_indices[entry], by_column->values[entry]);
    }
};

} // namespace detail

/// Features with a row for each vertex. The matrix is not copied.
template <std::floating_point Real>
detail::dense_armadillo_features<Real> vertex_per_row(const arma::Mat<Real>& matrix)
{
    return {&matrix, true};
}

/// Features with a column for each vertex. The matrix is not copied.
template <std::floating_point Real>
detail::dense_armadillo_features<Real> vertex_per_column(const arma::Mat<Real>& matrix)
{
    return {&matrix, false};
}

/// Features with a row for each vertex. Armadillo stores columns, so this keeps a transposed copy.
template <std::floating_point Real>
detail::sparse_armadillo_features<Real> vertex_per_row(const arma::SpMat<Real>& matrix)
{
    return {std::make_shared<const arma::SpMat<Real>>(matrix.t())};
}

/// Features with a column for each vertex. The matrix is not copied.
template <std::floating_point Real>
detail::sparse_armadillo_features<Real> vertex_per_column(const arma::SpMat<Real>& matrix)
{
    return {{std::shared_ptr<void>(), &matrix}};
}

// A temporary matrix would not outlive the view of it.
template <class Real>
void vertex_per_row(const arma::Mat<Real>&&) = delete;
template <class Real>
void vertex_per_column(const arma::Mat<Real>&&) = delete;
template <class Real>
void vertex_per_column(const arma::SpMat<Real>&&) = delete;

} // namespace bgl_wcgcn

#endif
