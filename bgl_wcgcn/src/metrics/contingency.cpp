// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/metrics/contingency.hpp>

#include <algorithm>
#include <utility>

namespace bgl_wcgcn::detail {

contingency_table contingency(std::span<const community_id> rows,
                              std::span<const community_id> columns)
{
    std::vector<std::pair<community_id, community_id>> pairs;
    for (std::size_t v = 0; v < rows.size(); ++v)
        if (rows[v] != none && columns[v] != none)
            pairs.emplace_back(rows[v], columns[v]);
    std::ranges::sort(pairs);

    std::vector<pairing> cells;
    for (const auto& [row, column] : pairs) {
        if (cells.empty() || cells.back().row != row || cells.back().column != column)
            cells.push_back({row, column, 0});
        ++cells.back().gain;
    }
    return {std::move(cells), community_sizes(rows), community_sizes(columns)};
}

std::vector<community_id> best_renaming(const contingency_table& table)
{
    return best_assignment(table.row_sizes.size(), table.column_sizes.size(), table.cells);
}

std::vector<community_id> heirs_of(contingency_table table)
{
    constexpr double least_share = 0.15;
    std::vector<double> of_rows(table.row_sizes.size());
    std::vector<double> of_columns(table.column_sizes.size());
    for (const auto& [row, column, shared] : table.cells) {
        of_rows[row] += shared;
        of_columns[column] += shared;
    }
    std::erase_if(table.cells, [&](const pairing& cell) {
        return cell.gain <= least_share * std::min(of_rows[cell.row], of_columns[cell.column]);
    });
    return best_renaming(table);
}

} // namespace bgl_wcgcn::detail
