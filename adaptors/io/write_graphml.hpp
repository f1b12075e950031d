// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_WRITE_GRAPHML_HPP
#define BGL_WCGCN_ADAPTORS_IO_WRITE_GRAPHML_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/output_file.hpp>
#include <bgl_wcgcn/detail/config.hpp>

namespace bgl_wcgcn::io {

/// Writes the graph as GraphML, with its weights and attributes. It is written under the graph
/// rules, unless its arcs have attributes that merging them would lose.
///
/// An attribute keeps its declared type. Otherwise one of numbers alone is declared as numbers, but
/// `community` and `label` are text. Throws `std::invalid_argument` for a control character, which
/// XML cannot hold.
BGL_WCGCN_DECL void write_graphml(output_file& file, const graph_file& graph);

} // namespace bgl_wcgcn::io

#endif
