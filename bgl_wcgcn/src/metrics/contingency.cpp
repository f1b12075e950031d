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

} // namespace bgl_wcgcn::detail
