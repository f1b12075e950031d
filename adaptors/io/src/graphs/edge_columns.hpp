// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_EDGE_COLUMNS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_EDGE_COLUMNS_HPP

#include <bgl_wcgcn/adaptors/io/src/tables/table.hpp>

namespace bgl_wcgcn::io::detail {

/// Where an edge list keeps what.
struct edge_columns {
    std::size_t source = 0;
    std::size_t target = 1;
    std::optional<std::size_t> weight;
    std::optional<std::size_t> time;
    bool weight_is_presumed = false;  ///< It is an unnamed third column, which may yet be a time.
    bool weight_is_in_braces = false; ///< As NetworkX writes it: `{'weight': 4}`.
};

edge_columns find_edge_columns(const table& rows, const read_options& options, bool needs_time);

/// For example "edge list (source, target, weight from 'count', 'note' unused)".
std::string describe(const table& rows, const edge_columns& columns);

} // namespace bgl_wcgcn::io::detail

#endif
