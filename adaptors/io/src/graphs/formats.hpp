// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_FORMATS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_FORMATS_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>

namespace bgl_wcgcn::io::detail {

graph_file parse_dot(const input_file& file, const read_options& options);
graph_file parse_gml(const input_file& file, const read_options& options);
graph_file parse_graphml(const input_file& file, const read_options& options);
graph_file parse_matrix_graph(const input_file& file, const read_options& options);
graph_file parse_metis(const input_file& file, const read_options& options);
graph_file parse_pajek(const input_file& file, const read_options& options);

/// Replaces XML's character references, such as `&amp;` and `&#233;`.
std::string without_entities(std::string_view text);

} // namespace bgl_wcgcn::io::detail

#endif
