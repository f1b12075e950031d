// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_FLOW_PICTURE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_FLOW_PICTURE_HPP

#include "plot/flow_history.hpp"
#include "plot/symbols.hpp"

namespace wcgcn::plot {

/// Bars have no shape to tell them apart, so styles repeat with the colours.
style flow_style(std::size_t position);

/// A column of bars for each snapshot, joined by ribbons as wide as the members that they carry.
void add_flow_picture(element parent, const flow_history& history);

} // namespace wcgcn::plot

#endif
