// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/compact_matrix.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/arrays.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <atomic>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace bgl_wcgcn {
namespace {

void check_rows(const sparse_matrix& rows)
{
    std::atomic<bool> is_sound = !rows.offsets.empty() && std::ranges::is_sorted(rows.offsets) &&
                                 rows.offsets.back() == rows.entries() &&
                                 rows.values.size() == rows.entries();
    detail::for_each_index(is_sound ? rows.rows() : 0, rows.entries() * 8, [&](std::size_t row) {
        std::size_t first_free = 0;
        rows.for_each_in_row(row, [&](std::size_t column, float value) {
            if (std::exchange(first_free, column + 1) > column || column >= rows.columns ||
                !std::isfinite(value))
                is_sound = false;
        });
    });
    if (!is_sound)
        throw std::invalid_argument(
            "a matrix must have finite values, and rising columns in each row");
}

sparse_matrix without_zeros(const sparse_matrix& rows)
{
    sparse_matrix kept{.columns = rows.columns};
    for (std::size_t row = 0; row < rows.rows(); ++row, kept.end_row()) {
        rows.for_each_in_row(row, [&](std::uint32_t column, float value) {
            if (value != 0)
                kept.append(column, value);
        });
    }
    return kept;
}

} // namespace

compact_matrix::compact_matrix(sparse_matrix rows)
{
    check_rows(rows);
    if (detail::has_unit_values(rows))
        rows.values = std::vector<float>();
    else if (!detail::holds_for_all(rows.values, [](float value) { return value != 0; }))
        rows = without_zeros(rows);
    sparse_ = std::make_shared<const sparse_matrix>(std::move(rows));
}

std::optional<compact_matrix>
compact_matrix::of(std::variant<dense_view<float>, dense_view<double>> numbers,
                   std::shared_ptr<const void> owner, unsigned threads)
{
    const detail::engine_scope scope(threads);
    std::atomic<bool> is_finite = true;
    const auto count_entries = [&](const auto& view) {
        sparse_matrix sizes = detail::empty_rows(view.rows, view.columns);
        detail::for_each_index(view.rows, view.rows * view.columns * 8, [&](std::size_t row) {
            std::uint64_t size = 0;
            bool fits = true;
            for (std::size_t column = 0; column < view.columns; ++column) {
                const auto value = view.values[row * view.row_step + column * view.column_step];
                fits &= std::abs(value) <= std::numeric_limits<float>::max();
                size += is_entry(value) ? 1 : 0;
            }
            sizes.offsets[row + 1] = size;
            if (!fits)
                is_finite = false;
        });
        std::partial_sum(sizes.offsets.begin(), sizes.offsets.end(), sizes.offsets.begin());
        return sizes;
    };
    compact_matrix made;
    made.sparse_ = std::make_shared<const sparse_matrix>(std::visit(count_entries, numbers));
    made.dense_ = numbers;
    made.owner_ = std::move(owner);
    if (!is_finite)
        return std::nullopt;
    // Every pass would otherwise read mostly zeros.
    return 8 * made.entries() < made.vertices() * made.columns() ? compact_matrix(made.to_sparse())
                                                                 : made;
}

sparse_matrix compact_matrix::to_sparse() const
{
    sparse_matrix rows{columns(), sparse_->offsets};
    detail::allocate_entries(rows);
    detail::for_each_index(vertices(), entries() * 16, [&](std::size_t row) {
        for_each_entry(row,
                       [&, entry = rows.offsets[row]](std::uint32_t column, float value) mutable {
                           rows.indices[entry] = column;
                           rows.values[entry++] = value;
                       });
    });
    return rows;
}

} // namespace bgl_wcgcn
