// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/group_by_row.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace bgl_wcgcn::detail {

sparse_matrix empty_rows(std::size_t rows, std::size_t columns)
{
    return {columns, std::vector<std::uint64_t>(rows + 1)};
}

void allocate_entries(sparse_matrix& sparse, float value)
{
    resize_prepared(sparse.indices, sparse.offsets.back());
    resize_prepared(sparse.values, sparse.offsets.back(), value);
}

sparse_matrix stacked(std::vector<sparse_matrix> parts)
{
    sparse_matrix all = std::move(parts.front());
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const sparse_matrix part = std::move(parts[i]);
        for (std::size_t row = 0; row < part.rows(); ++row)
            all.offsets.push_back(all.entries() + part.offsets[row + 1]);
        all.indices.insert(all.indices.end(), part.indices.begin(), part.indices.end());
        all.values.insert(all.values.end(), part.values.begin(), part.values.end());
    }
    return all;
}

sparse_matrix rows_in_parts(std::size_t rows, std::size_t work,
                            const std::function<sparse_matrix(std::size_t, std::size_t)>& some_rows)
{
    std::vector<sparse_matrix> parts(threads_worth(work));
    for_each_task(parts.size(), work, [&](std::size_t i) {
        parts[i] = some_rows(rows * i / parts.size(), rows * (i + 1) / parts.size());
    });
    return stacked(std::move(parts));
}

bool has_unit_values(const sparse_matrix& sparse)
{
    return holds_for_all(sparse.values, [](float value) { return value == 1; });
}

sparse_matrix transposed(const sparse_matrix& sparse)
{
    // Pieces of equal entries, since an edge list often has most of its arcs in the early rows.
    constexpr std::size_t pieces = 256;
    const auto first_of = [&](std::size_t piece) {
        return static_cast<std::uint32_t>(
            std::ranges::lower_bound(sparse.offsets, sparse.entries() * piece / pieces) -
            sparse.offsets.begin());
    };
    return group_by_row({sparse.columns, sparse.rows(), sparse.entries()}, pieces,
                        [&](std::size_t piece, auto& visit) {
                            for (auto row = first_of(piece), last = first_of(piece + 1); row < last;
                                 ++row)
                                sparse.for_each_in_row(row, [&](std::uint32_t column, float value) {
                                    visit(column, row, value);
                                });
                        });
}

sparse_matrix sparse_identity(std::size_t size)
{
    sparse_matrix identity{.columns = size};
    for (std::uint32_t row = 0; row < size; ++row) {
        identity.append(row, 1);
        identity.end_row();
    }
    return identity;
}

sparse_matrix select_rows(const sparse_matrix& sparse, std::span<const std::uint32_t> rows)
{
    sparse_matrix result{.columns = sparse.columns};
    for (const std::uint32_t row : rows)
        result.offsets.push_back(result.offsets.back() + sparse.row_size(row));
    result.indices.reserve(result.offsets.back());
    result.values.reserve(result.offsets.back());
    for (const std::uint32_t row : rows) {
        const auto indices = sparse.row_indices(row);
        const auto values = sparse.row_values(row);
        result.indices.insert(result.indices.end(), indices.begin(), indices.end());
        result.values.insert(result.values.end(), values.begin(), values.end());
    }
    return result;
}

std::vector<std::uint32_t> drop_empty_columns(sparse_matrix& sparse)
{
    std::vector<std::uint32_t> renumbered(sparse.columns, 0);
    for (const std::uint32_t column : sparse.indices)
        renumbered[column] = 1;
    std::vector<std::uint32_t> kept;
    for (std::uint32_t column = 0; column < sparse.columns; ++column) {
        if (renumbered[column] != 0) {
            renumbered[column] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(column);
        }
    }
    for (std::uint32_t& column : sparse.indices)
        column = renumbered[column];
    sparse.columns = kept.size();
    return kept;
}

std::vector<double> row_sums(const sparse_matrix& sparse)
{
    std::vector<double> sums(sparse.rows());
    const bool are_ones = has_unit_values(sparse); // One scan costs less than many short sums.
    for_each_index(sparse.rows(), are_ones ? sparse.rows() * 8 : sparse.entries() * 16,
                   [&](std::size_t row) {
                       const auto values = sparse.row_values(row);
                       sums[row] = are_ones ? static_cast<double>(values.size())
                                            : std::accumulate(values.begin(), values.end(), 0.0);
                   });
    return sums;
}

} // namespace bgl_wcgcn::detail
