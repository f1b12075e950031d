// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_SPARSE_HPP
#define BGL_WCGCN_SRC_GRAPH_SPARSE_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <functional>

namespace bgl_wcgcn::detail {

/// Starts loading a row that is soon to be read out of order.
[[gnu::always_inline]] inline void prefetch_row(const sparse_matrix& sparse, std::size_t row)
{
    const std::uint64_t end = std::min(sparse.offsets[row + 1], sparse.offsets[row] + 32);
    for (std::uint64_t entry = sparse.offsets[row]; entry < end; entry += 8) {
        __builtin_prefetch(&sparse.indices[entry]);
        __builtin_prefetch(&sparse.values[entry]);
    }
}

/// The rows of one or more matrices, in turn.
sparse_matrix stacked(std::vector<sparse_matrix> parts);

/// A matrix of so many rows, of which threads make `some_rows(first, last)` side by side.
sparse_matrix
rows_in_parts(std::size_t rows, std::size_t work,
              const std::function<sparse_matrix(std::size_t, std::size_t)>& some_rows);

bool has_unit_values(const sparse_matrix& sparse);

sparse_matrix transposed(const sparse_matrix& sparse);

sparse_matrix sparse_identity(std::size_t size);

/// The given rows, in the given order.
sparse_matrix select_rows(const sparse_matrix& sparse, std::span<const std::uint32_t> rows);

/// Removes the columns that hold no entry, and returns the former numbers of the others.
std::vector<std::uint32_t> drop_empty_columns(sparse_matrix& sparse);

/// The sum of each row: for an adjacency matrix, the weighted degrees.
std::vector<double> row_sums(const sparse_matrix& sparse);

} // namespace bgl_wcgcn::detail

#endif
