// SPDX-License-Identifier: BSL-1.0

// The run that partition and explain share.

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_LEARNING_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_LEARNING_HPP

#include "input/inputs.hpp"

namespace wcgcn {

/// --communities, --resolution and --previous.
option_group finding_options();

struct learned_partition {
    inputs data;
    outcome found;
    std::vector<std::string> names; ///< Of the communities.
};

/// Reads the files that the options name, and partitions the graph.
learned_partition learn_partition(session& run, bool keep_file, bool keep_model);

} // namespace wcgcn

#endif
