// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_DECISION_PICTURE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_DECISION_PICTURE_HPP

#include "plot/graph_picture.hpp"

namespace wcgcn::plot {

struct decision_point {
    plot::node node;
    double density = 0;
    double distance = 0;
};

/// A scatter plot of distance against density. Earlier points lie on top, and are labelled first.
void add_decision_picture(element parent, const std::vector<decision_point>& points);

} // namespace wcgcn::plot

#endif
