// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_FORMATS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_FORMATS_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>

namespace bgl_wcgcn::io::detail {

graph_file parse_dot(const input_file& file, const read_options& options);
graph_file parse_gml(const input_file& file, const read_options& options);
graph_file parse_matrix_graph(const input_file& file, const read_options& options);
graph_file parse_metis(const input_file& file, const read_options& options);
graph_file parse_pajek(const input_file& file, const read_options& options);
graph_file parse_node_link(const input_file& file, const read_options& options);

/// GraphML or GEXF, as its root says.
graph_file parse_xml_graph(const input_file& file, const read_options& options);

} // namespace bgl_wcgcn::io::detail

#endif
