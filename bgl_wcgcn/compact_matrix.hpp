// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_COMPACT_MATRIX_HPP
#define BGL_WCGCN_COMPACT_MATRIX_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <cmath>
#include <limits>
#include <memory>
#include <optional>
#include <variant>

namespace bgl_wcgcn {

/// Numbers that lie at even steps in memory, which the view does not own.
template <class Real>
struct dense_view {
    const Real* values;
    std::size_t rows;
    std::size_t columns;
    std::size_t row_step = columns;
    std::size_t column_step = 1;
};

/// Features with a row for each vertex, in the form that the engine reads. A run shares them where
/// it would copy any others. Copies share their numbers too, which never change.
///
/// Words that are present or absent keep no values, and a dense matrix no column numbers.
class BGL_WCGCN_DECL compact_matrix {
public:
    compact_matrix() : compact_matrix(sparse_matrix()) {}

    /// Throws `std::invalid_argument` unless the values are finite and each row's columns rise.
    compact_matrix(sparse_matrix rows); // NOLINT(*-explicit-*): it holds the same matrix.

    /// Refers to `numbers`, unless they are nearly all 0, and keeps `owner` alive meanwhile.
    /// Returns nothing if one is not finite as a float.
    static std::optional<compact_matrix>
    of(std::variant<dense_view<float>, dense_view<double>> numbers,
       std::shared_ptr<const void> owner = {}, unsigned threads = 0);

    std::size_t vertices() const { return sparse_->rows(); }
    std::size_t columns() const { return sparse_->columns; }

    /// Of those that are not 0, here and below.
    std::size_t entries() const { return sparse_->offsets.back(); }
    std::size_t row_size(std::size_t row) const { return sparse_->row_size(row); }

    /// Calls `visit(column, value)` in rising column order.
    template <class Visit>
    void for_each_entry(std::size_t row, Visit visit) const
    {
        if (dense_) {
            std::visit([&](const auto& numbers) { for_each_dense(numbers, row, visit); }, *dense_);
        } else if (sparse_->values.empty()) {
            for (const std::uint32_t column : sparse_->row_indices(row))
                visit(column, 1.0F);
        } else {
            sparse_->for_each_in_row(row, visit);
        }
    }

    sparse_matrix to_sparse() const;

private:
    /// Subnormal numbers count as 0, since the engine's floating-point mode would make them so.
    template <class Real>
    static bool is_entry(Real value)
    {
        return std::abs(value) >= std::numeric_limits<float>::min();
    }

    template <class Real, class Visit>
    static void for_each_dense(const dense_view<Real> numbers, std::size_t row, Visit& visit)
    {
        const Real* const first = numbers.values + row * numbers.row_step;
        for (std::uint32_t column = 0; column < numbers.columns; ++column) {
            if (const Real value = first[column * numbers.column_step]; is_entry(value))
                visit(column, static_cast<float>(value));
        }
    }

    std::shared_ptr<const sparse_matrix> sparse_; ///< Beside `dense_`, only its offsets.
    std::optional<std::variant<dense_view<float>, dense_view<double>>> dense_;
    std::shared_ptr<const void> owner_;
};

} // namespace bgl_wcgcn

#endif
