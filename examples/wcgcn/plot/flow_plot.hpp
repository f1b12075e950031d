// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_FLOW_PLOT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_FLOW_PLOT_HPP

#include "plot/flow_history.hpp"
#include "session.hpp"

namespace wcgcn::plot {

/// Writes --plot for a tracking run.
void plot_flow(session& run, const flow_history& history);

} // namespace wcgcn::plot

#endif
