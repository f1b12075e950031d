// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_PARTITION_PLOT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_PARTITION_PLOT_HPP

#include "input/inputs.hpp"

namespace wcgcn::plot {

/// Writes --plot for a partition. `names` holds the name of each community.
void plot_partition(session& run, const inputs& data, const outcome& found,
                    const std::vector<std::string>& names);

} // namespace wcgcn::plot

#endif
