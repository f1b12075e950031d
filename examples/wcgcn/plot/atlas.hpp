// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_ATLAS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_ATLAS_HPP

#include "plot/partition_scene.hpp"

namespace wcgcn::plot {

/// Appends a canvas, and what atlas.js needs to draw every vertex on it.
void add_atlas(element parent, const partition_scene& scene, const inputs& data,
               const std::vector<std::string>& names);

} // namespace wcgcn::plot

#endif
