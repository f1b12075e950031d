// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_PARTITION_OUTPUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_PARTITION_OUTPUT_HPP

#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>

namespace wcgcn {

/// Each vertex's community, by its position among the names, and the confidence in it.
struct named_partition {
    const assignment& communities;
    const std::vector<std::string>& names;
    std::function<float(vertex)> confidence;
};

/// `common_options`, of which --output may also name a graph.
option_group partition_output_options();

/// Whether --output names a format for a whole graph, which must then be kept.
bool wants_whole_graph(const arguments& args);

/// Writes --output: a table, or the graph that `data` has kept.
void write_partition(session& run, inputs& data, const named_partition& found);

/// Writes --embedding and --strengths, if they are given.
void write_vertex_tables(session& run, const inputs& data, const outcome& found,
                         const std::vector<std::string>& names);

/// Ends the row of a vertex, or the header, with a cell for the name if the vertices have names.
void end_with_name(io::table_writer& table, const inputs& data, std::optional<vertex> v);

} // namespace wcgcn

#endif
