// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>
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
    const std::size_t entries = sparse.offsets.back();
    const auto fill = [&](auto& array, auto with) {
        reserve_prepared(array, entries);
        array.assign(entries, with);
    };
    for_each_task(2, entries * 16, [&](std::size_t which) {
        which == 0 ? fill(sparse.indices, std::uint32_t{0}) : fill(sparse.values, value);
    });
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

bool has_unit_values(const sparse_matrix& sparse)
{
    return std::ranges::all_of(sparse.values, [](float value) { return value == 1; });
}

sparse_matrix transposed(const sparse_matrix& sparse)
{
    // A counting sort, in which each part of the rows has its own cursor in every column.
    const std::size_t work = sparse.entries() * 32;
    const std::size_t parts =
        std::min(threads_worth(work), 1 + sparse.entries() / (2 * sparse.columns + 1));
    const auto first_row = [&](std::size_t part) { return sparse.rows() * part / parts; };
    std::vector<std::vector<std::uint64_t>> cursors(parts);
    for_each_task(parts, work, [&](std::size_t part) {
        cursors[part].resize(sparse.columns);
        const std::uint64_t end = sparse.offsets[first_row(part + 1)];
        for (std::uint64_t entry = sparse.offsets[first_row(part)]; entry < end; ++entry)
            ++cursors[part][sparse.indices[entry]];
    });

    sparse_matrix result = empty_rows(sparse.columns, sparse.rows());
    std::uint64_t placed = 0;
    for (std::size_t column = 0; column < sparse.columns; ++column) {
        for (auto& cursor : cursors)
            placed += std::exchange(cursor[column], placed);
        result.offsets[column + 1] = placed;
    }
    allocate_entries(result, 1);

    const bool moves_values = !has_unit_values(sparse);
    for_each_task(parts, work, [&](std::size_t part) {
        std::vector<std::uint64_t>& cursor = cursors[part];
        for (std::size_t row = first_row(part), last = first_row(part + 1); row < last; ++row) {
            for (auto entry = sparse.offsets[row]; entry < sparse.offsets[row + 1]; ++entry) {
                if (entry + 64 < sparse.entries()) {
                    __builtin_prefetch(&cursor[sparse.indices[entry + 64]]);
                    __builtin_prefetch(result.indices.data() + cursor[sparse.indices[entry + 32]]);
                }
                const std::uint64_t place = cursor[sparse.indices[entry]]++;
                result.indices[place] = static_cast<std::uint32_t>(row);
                if (moves_values)
                    result.values[place] = sparse.values[entry];
            }
        }
    });
    return result;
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
    for_each_index(sparse.rows(), sparse.entries() * 8, [&](std::size_t row) {
        const auto values = sparse.row_values(row);
        sums[row] = std::accumulate(values.begin(), values.end(), 0.0);
    });
    return sums;
}

} // namespace bgl_wcgcn::detail
