// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METRICS_CONTINGENCY_HPP
#define BGL_WCGCN_SRC_METRICS_CONTINGENCY_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/metrics/assignment.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// How many vertices each community of one partition (a row) shares with each of another.
struct contingency_table {
    std::vector<pairing> cells;       ///< The overlaps that are not empty, by row and then column.
    std::vector<double> row_sizes;    ///< Counts the vertices that have no column too.
    std::vector<double> column_sizes; ///< Counts the vertices that have no row too.
};

/// Both partitions list the same vertices; `none` is in no community.
contingency_table contingency(std::span<const community_id> rows,
                              std::span<const community_id> columns);

/// The column for each row, or `none`, under the one-to-one renaming that keeps most vertices.
std::vector<community_id> best_renaming(const contingency_table& table);

/// The same, but a stray member or two do not make one community the heir of another.
std::vector<community_id> heirs_of(contingency_table table);

} // namespace bgl_wcgcn::detail

#endif
