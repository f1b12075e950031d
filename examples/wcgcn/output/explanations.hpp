// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_EXPLANATIONS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_EXPLANATIONS_HPP

#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>

namespace wcgcn {

/// Tells each explanation in the summary, and writes it as rows of a table and into the report.
class explanation_output {
public:
    /// `names` are those of the communities.
    explanation_output(session& run, const inputs& data, const std::vector<std::string>& names);

    void add(vertex v, const explanation& why, bool is_labelled);

private:
    void add_row(vertex v, const char* fact, const std::string& subject, double value,
                 const std::string& detail);
    std::string name(std::optional<community> k) const { return k ? names_[*k] : ""; }

    session& run_;
    const inputs& data_;
    const std::vector<std::string>& names_;
    io::table_writer table_;
};

} // namespace wcgcn

#endif
