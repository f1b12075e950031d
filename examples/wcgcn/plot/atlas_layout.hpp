// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_ATLAS_LAYOUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_ATLAS_LAYOUT_HPP

#include "input/network.hpp"
#include "plot/markup.hpp"

namespace wcgcn::plot {

struct disc {
    point centre;
    double radius;
};

/// A disc for each group, and a place within it for each vertex. A vertex has an area of about 1.
struct atlas {
    std::vector<disc> discs;
    std::vector<point> places;
};

/// A layout whose time is near linear. `group` numbers the groups from 0, the larger first. Linked
/// groups lie close, and so do linked vertices within a group.
atlas lay_out_atlas(const network& graph, const std::vector<std::size_t>& group);

} // namespace wcgcn::plot

#endif
