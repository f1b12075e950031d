// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_FEATURE_INPUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_FEATURE_INPUT_HPP

#include "session.hpp"

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>

namespace wcgcn {

/// How each file of features was encoded, in the order of the files.
using feature_encodings = std::vector<io::feature_encoding>;

/// The features that the options name, on their way from some files to one matrix.
class feature_input {
public:
    /// Reads them, and adds to the graph the vertices that have features and no edge.
    /// With `timed`, a table may have a time column. With `learned`, they are encoded as then.
    feature_input(session& run, io::graph_file& graph, bool timed = false,
                  const feature_encodings* learned = nullptr);

    /// Leaves out the columns that give `known` away, unless they were chosen by name, and warns.
    /// `option` names its file: "labels" or "truth".
    void screen(const io::label_set& known, const std::string& option);

    feature_encodings encodings() const;

    /// The one table, if it has times.
    io::feature_table* timed_table();

    /// The files that have a row a vertex and a column a feature.
    std::vector<std::string> wide_tables() const;

    /// A row a vertex, or no rows if there are no features.
    bgl_wcgcn::compact_matrix matrix(const feature_encodings& encodings) &&;

private:
    /// One file. It is a matrix or else a table.
    struct part {
        std::string path;
        std::optional<bgl_wcgcn::compact_matrix> matrix{};
        io::feature_table table{};
        std::vector<std::uint32_t> rows{}; ///< By vertex.
    };

    part read_file(const std::string& path, io::graph_file& graph,
                   const io::feature_choice& choice) const;
    void check_choice(const io::feature_choice& choice) const;
    bgl_wcgcn::compact_matrix encode(part& each, const io::feature_encoding& encoding) const;

    session* run_;
    const feature_encodings* learned_;
    std::vector<part> parts_;
};

} // namespace wcgcn

#endif
