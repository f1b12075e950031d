// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>

namespace bgl_wcgcn::io {
namespace {

sparse_matrix in_vertex_order(const compact_matrix& rows,
                              const std::vector<std::uint32_t>& vertex_of_row)
{
    std::vector<std::size_t> row_of_vertex(rows.vertices());
    for (std::size_t row = 0; row < rows.vertices(); ++row)
        row_of_vertex[vertex_of_row[row]] = row;
    sparse_matrix ordered{.columns = rows.columns()};
    ordered.indices.reserve(rows.entries());
    ordered.values.reserve(rows.entries());
    for (const std::size_t row : row_of_vertex) {
        rows.for_each_entry(
            row, [&](std::uint32_t column, float value) { ordered.append(column, value); });
        ordered.end_row();
    }
    return ordered;
}

/// Sees that the graph has a vertex for each of so many rows, and no other.
void match_rows(std::size_t rows, const std::string& name, graph_file& graph,
                const read_options& options)
{
    const std::string has_rows = name + ": has " + counted(rows, "row") + ", ";
    if (!graph.file_order.empty()) {
        if (rows != graph.ids.size())
            throw input_error(has_rows + "but " + graph.name + " has " +
                              counted(graph.ids.size(), "vertex", "vertices") +
                              "; give a row to each");
        return;
    }

    const std::vector<std::uint32_t>& ids = graph.ids.numbers();
    if (ids.empty())
        throw input_error(
            has_rows + "which match no vertex, as the ids in " + graph.name +
            " are not all row numbers; give the features as a table whose first column is the id");
    const std::string ids_run = "the ids in " + graph.name + " run from " +
                                std::to_string(ids.front()) + " to " + std::to_string(ids.back());
    if (!options.first_id && ids.front() != 0 && ids.back() < rows)
        throw input_error(
            has_rows + "and " + ids_run +
            ", so the first row may be id 0 or id 1; pass --first-id 0 or --first-id 1");
    const unsigned first = options.first_id.value_or(ids.front() == 0 ? 0 : 1);
    if (ids.front() < first || ids.back() - first >= rows)
        throw input_error(has_rows + "counted from id " + std::to_string(first) + ", but " +
                          ids_run +
                          "; give a row to each id, or use a table whose first column is the id");
    graph.add_vertices(vertex_ids::counting(first, rows));
}

} // namespace

sparse_matrix align_rows(sparse_matrix rows, const std::string& name, graph_file& graph,
                         const read_options& options)
{
    return align_rows(compact_matrix(std::move(rows)), name, graph, options).to_sparse();
}

compact_matrix align_rows(compact_matrix rows, const std::string& name, graph_file& graph,
                          const read_options& options)
{
    match_rows(rows.vertices(), name, graph, options);
    return std::ranges::is_sorted(graph.file_order) ? std::move(rows)
                                                    : in_vertex_order(rows, graph.file_order);
}

} // namespace bgl_wcgcn::io
