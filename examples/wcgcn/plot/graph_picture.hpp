// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_GRAPH_PICTURE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_GRAPH_PICTURE_HPP

#include "plot/layout.hpp"
#include "plot/symbols.hpp"

namespace wcgcn::plot {

/// A vertex, or in a large graph a whole community.
struct node {
    std::string name;
    std::string community;
    std::string details;
    plot::symbol symbol; ///< Its radius is relative to the others'.
    std::string label{}; ///< Written beside it, if there is room.
};

struct legend_entry {
    plot::symbol symbol;
    std::string text;
};

struct graph_scene {
    std::vector<node> nodes{};
    std::vector<link> links{};
    bool of_communities = false;
    std::vector<legend_entry> key{};    ///< What the marks mean, in a line under the graph.
    std::vector<legend_entry> legend{}; ///< The communities, in a column beside it.
};

void add_graph_picture(element parent, const graph_scene& scene);

/// Writes labels one by one, leaving out any that would cover an earlier one or leave the picture.
class label_placer {
public:
    label_placer(element picture, point bounds) : picture_(picture), bounds_(bounds) {}

    void place(point anchor, double clearance, const std::string& words, double size);

private:
    element picture_;
    point bounds_;
    std::vector<std::pair<point, point>> taken_; // Middles and half sizes.
};

} // namespace wcgcn::plot

#endif
