// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_INPUTS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_INPUTS_HPP

#include "input/feature_input.hpp"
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
    feature_encodings encodings;
    std::vector<std::string> feature_names; ///< Empty where a column has only its number.
    std::vector<std::string> names;         ///< By vertex, if there are any.
    io::label_set labels;
    io::label_set truth;
    std::optional<io::graph_file> file; ///< Whole, if it was to be kept.

    /// What people call a vertex: its name, or else its id.
    std::string name(vertex v) const
    {
        return names.empty() || names[v].empty() ? ids[v] : names[v];
    }
};

/// Reads the graph with the features, labels and truth that the options name, says what was read as
/// what, and counts it in the report. With `learned`, the features are encoded as then.
inputs read_inputs(session& run, const std::string& graph_path, bool keep_file = false,
                   const feature_encodings* learned = nullptr);

/// Says what a graph file was read as, and counts its edges in the report.
void tell_graph(session& run, const io::graph_file& graph);

/// Reads --labels or --label-attribute; with `timed`, a table may have a time column.
io::label_set read_labels(session& run, const io::graph_file& graph, bool timed = false);

/// Reads --truth or --truth-attribute, skipping and counting ids that are not in the graph.
io::label_set read_truth(session& run, const io::graph_file& graph);

/// The vertices, at least one, that the file of this option lists.
std::vector<vertex> read_vertex_list(session& run, const std::string& option,
                                     const io::vertex_ids& ids);

/// An earlier output of partition or predict, without the vertices that have left.
struct earlier_result {
    io::label_set communities{};
    std::vector<float> confidence{}; ///< By vertex; 1 where the file gives none.
};

/// Reads --previous, if it is given.
earlier_result read_previous(session& run, const io::vertex_ids& ids);

seed_list as_seeds(const io::label_set& set);

/// The same with each community numbered by its place in `names`, to which new ones are added.
seed_list as_seeds(const io::label_set& set, std::vector<std::string>& names);

} // namespace wcgcn

#endif
