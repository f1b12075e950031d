// SPDX-License-Identifier: BSL-1.0

// An adjacency matrix in Matrix Market, whose rows are the vertices from 1.

#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/matrix_market.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

namespace bgl_wcgcn::io::detail {

graph_file parse_matrix_graph(const input_file& file, const read_options& options)
{
    const stored_matrix matrix = parse_stored_matrix(file, options.threads, !options.unweighted);
    if (matrix.rows != matrix.columns)
        file.fail("has " + counted(matrix.rows, "row") + " and " +
                  counted(matrix.columns, "column") +
                  ", but a graph's matrix is square; if it holds features, pass it as --features");
    if (matrix.mirror < 0 && !options.unweighted)
        file.fail("is skew-symmetric, so half of its weights are negative; pass --unweighted");
    graph_builder vertices(file, options);
    vertices.declare_numbered(matrix.rows);
    graph_file graph = std::move(vertices).finish("Matrix Market");

    const bool weighted = !matrix.pattern && !options.unweighted;
    if (weighted)
        graph.description = "Matrix Market with weights";
    for (const auto& part : matrix.parts) {
        for (const auto& [row, column, value] : part) {
            if (value != 0)
                graph.arcs.emplace_back(row, column);
            if (value != 0 && weighted)
                graph.weights.push_back(value);
        }
    }
    return graph;
}

} // namespace bgl_wcgcn::io::detail
