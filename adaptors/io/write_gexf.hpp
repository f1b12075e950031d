// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_WRITE_GEXF_HPP
#define BGL_WCGCN_ADAPTORS_IO_WRITE_GEXF_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/output_file.hpp>

namespace bgl_wcgcn::io {

/// As `write_graphml`, but in GEXF 1.2. The attribute `label` becomes each node's label.
BGL_WCGCN_DECL void write_gexf(output_file& file, const graph_file& graph);

} // namespace bgl_wcgcn::io

#endif
