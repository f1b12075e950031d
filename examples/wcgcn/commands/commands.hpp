// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_COMMANDS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_COMMANDS_HPP

#include "arguments.hpp"

namespace wcgcn {

command partition_command();
command predict_command();
command explain_command();
command expand_command();
command suggest_command();
command track_command();
command generate_command();
command score_command();
command evaluate_command();

} // namespace wcgcn

#endif
