// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_MATRIX_HPP
#define BGL_WCGCN_ADAPTORS_IO_MATRIX_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/output_file.hpp>
#include <bgl_wcgcn/compact_matrix.hpp>
#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

namespace bgl_wcgcn::io {

/// Reads Matrix Market, as coordinates or as an array. Repeated entries add up.
BGL_WCGCN_DECL sparse_matrix parse_matrix_market(const input_file& file,
                                                 const read_options& options = {});

/// The same from a file, which is read a block at a time if it is in UTF-8.
BGL_WCGCN_DECL compact_matrix read_matrix_market(const std::filesystem::path& path,
                                                 const read_options& options = {});

/// Whether text starts with Matrix Market's banner.
BGL_WCGCN_DECL bool is_matrix_market(const input_file& file);

/// Reads a NumPy array of real numbers with one or two dimensions, from undecoded bytes.
BGL_WCGCN_DECL sparse_matrix parse_npy(const input_file& file);

/// The same, keeping the file's bytes as the matrix if they are floats or doubles.
BGL_WCGCN_DECL compact_matrix adopt_npy(input_file file, const read_options& options = {});

/// Writes a NumPy array of float32, of which `row(i)` gives each row in turn.
BGL_WCGCN_DECL void write_npy(output_file& file, std::size_t rows, std::size_t columns,
                              const std::function<std::vector<float>(std::size_t)>& row);

/// Puts the rows of a feature matrix in the order of the graph's vertices.
///
/// The rows follow a graph file's own order. With an edge list, row r is the id r + first_id, and a
/// row that no edge mentions adds a vertex to the graph. `name` is the matrix's, for messages.
BGL_WCGCN_DECL sparse_matrix align_rows(sparse_matrix rows, const std::string& name,
                                        graph_file& graph, const read_options& options = {});
BGL_WCGCN_DECL compact_matrix align_rows(compact_matrix rows, const std::string& name,
                                         graph_file& graph, const read_options& options = {});

} // namespace bgl_wcgcn::io

#endif
