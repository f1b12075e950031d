// SPDX-License-Identifier: BSL-1.0

// The run that predict and explain share.

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_PREDICTION_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_PREDICTION_HPP

#include "input/inputs.hpp"

namespace wcgcn {

option model_option();

struct predicted_partition {
    inputs data;
    model learned;
    std::vector<std::string> names; ///< Of the communities.
    assignment communities;
    std::vector<float> confidence;
    std::vector<vertex> newcomers; ///< Those that --previous gave no community, in order.
};

/// Reads the files that the options name, and applies --model to the newcomers.
predicted_partition predict_partition(session& run, bool keep_file);

} // namespace wcgcn

#endif
