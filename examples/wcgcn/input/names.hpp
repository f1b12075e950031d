// SPDX-License-Identifier: BSL-1.0

// What people call the vertices and the features.

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_NAMES_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_NAMES_HPP

#include "input/feature_input.hpp"

namespace wcgcn {

option_group name_options();

/// By vertex, and empty for one that has none. There are none at all unless the options ask.
std::vector<std::string> read_vertex_names(session& run, const io::graph_file& graph,
                                           const std::vector<std::string>& feature_tables);

/// For each column of the features: its table's name, or that of --feature-names. One that has only
/// a number gets an empty name.
std::vector<std::string> read_feature_names(session& run, const feature_encodings& encodings);

} // namespace wcgcn

#endif
