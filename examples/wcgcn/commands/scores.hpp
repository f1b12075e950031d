// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_SCORES_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_SCORES_HPP

#include "input/network.hpp"

#include <bgl_wcgcn/adaptors/io/labels.hpp>

namespace wcgcn {

/// Figures under their column names, in order.
using score_list = std::vector<std::pair<std::string, double>>;

/// How well `found` agrees with `truth` on the vertices that have one, each figure in percent.
score_list agreement(const assignment& found, const assignment& truth);

assignment as_assignment(const bgl_wcgcn::io::label_set& set, std::size_t vertices);

void keep_largest_component(assignment& truth, const network& graph);

} // namespace wcgcn

#endif
