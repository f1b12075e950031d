// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_FLOW_PICTURE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_FLOW_PICTURE_HPP

#include "plot/flow_history.hpp"
#include "plot/symbols.hpp"

namespace wcgcn::plot {

/// A bar for each community in each snapshot, and ribbons for the vertices that pass between them.
/// Returns the style of each community, in the history's order.
std::vector<style> add_flow_picture(element parent, const flow_history& history);

} // namespace wcgcn::plot

#endif
