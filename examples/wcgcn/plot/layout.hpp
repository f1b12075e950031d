// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_LAYOUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_LAYOUT_HPP

#include "plot/markup.hpp"

#include <cstddef>
#include <vector>

namespace wcgcn::plot {

struct link {
    std::size_t from = 0;
    std::size_t to = 0;
    double weight = 1;
};

/// Places vertices in the rectangle from (0, 0) to `size`, near those that they are linked to and
/// near the rest of their group. Groups are numbered from 0. The same input gives the same places.
std::vector<point> lay_out(const std::vector<std::size_t>& group, const std::vector<link>& links,
                           point size);

} // namespace wcgcn::plot

#endif
