// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_INPUTS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_INPUTS_HPP

#include "input/network.hpp"
#include "session.hpp"

#include <bgl_wcgcn/adaptors/io/labels.hpp>

namespace wcgcn {

option_group reading_options(); ///< What settles an ambiguous file.
option_group feature_options();
option_group label_options();
option_group truth_options();

io::read_options read_reading_options(const session& run);

/// All that a sub-command's files hold. Their text is freed by the time this exists.
struct inputs {
    io::vertex_ids ids;
    network graph;
    std::vector<std::string> feature_names; ///< None if the features came as a matrix.
    io::label_set labels;
    io::label_set truth;
    std::optional<io::graph_file> file; ///< Whole, if it was to be kept.
};

/// Reads the graph with the features, labels and truth that the options name, says what was read as
/// what, and counts it in the report.
inputs read_inputs(session& run, const std::string& graph_path, bool keep_file = false);

/// Says what a graph file was read as, and counts its edges in the report.
void tell_graph(session& run, const io::graph_file& graph);

/// Reads --labels or --label-attribute; with `timed`, a table may have a time column.
io::label_set read_labels(session& run, const io::graph_file& graph, bool timed = false);

/// Reads --truth or --truth-attribute, skipping and counting ids that are not in the graph.
io::label_set read_truth(session& run, const io::graph_file& graph);

seed_list as_seeds(const io::label_set& set);

} // namespace wcgcn

#endif
