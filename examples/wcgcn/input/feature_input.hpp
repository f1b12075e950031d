// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_FEATURE_INPUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_FEATURE_INPUT_HPP

#include "session.hpp"

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>

namespace wcgcn {

/// The features that the options name, on their way from a file to a matrix.
class feature_input {
public:
    /// Reads them, and adds to the graph the vertices that have features and no edge.
    /// With `timed`, a table may have a time column.
    feature_input(session& run, io::graph_file& graph, bool timed = false);

    /// Leaves out the columns that give `known` away, unless they were chosen by name, and warns.
    /// `option` names its file: "labels" or "truth".
    void screen(const io::label_set& known, const std::string& option);

    /// None for a matrix.
    std::vector<std::string> names() const { return io::encoded_names(table_); }

    /// Empty for a matrix.
    io::feature_table& table() { return table_; }

    /// A row a vertex, or no rows if there are no features.
    bgl_wcgcn::sparse_matrix matrix() &&;

private:
    void read_file(io::graph_file& graph, const io::feature_choice& choice);

    session* run_;
    std::string path_;
    bgl_wcgcn::sparse_matrix matrix_;
    io::feature_table table_;
    std::vector<std::uint32_t> rows_;
};

} // namespace wcgcn

#endif
