// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_LEIDEN_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_LEIDEN_HPP

#include "session.hpp"

namespace wcgcn {

/// `partition --method leiden`, which maximises modularity and does nothing else.
void run_leiden(session& run);

} // namespace wcgcn

#endif
