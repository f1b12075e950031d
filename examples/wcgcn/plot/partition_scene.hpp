// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_PARTITION_SCENE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_PARTITION_SCENE_HPP

#include "input/inputs.hpp"
#include "plot/graph_picture.hpp"

namespace wcgcn::plot {

/// A partition in the words and symbols that all parts of its page share.
class partition_scene {
public:
    /// `names` holds the name of each community. All three must outlive this.
    partition_scene(const inputs& data, const outcome& found,
                    const std::vector<std::string>& names);

    /// The communities as positions in `found.details.communities`, from the largest down.
    /// A community's rank is its style.
    const std::vector<std::size_t>& by_size() const { return by_size_; }

    style style_of(vertex v) const;
    node vertex_node(vertex v) const;

    /// The first few features that set a community apart.
    std::string telling_features(std::size_t rank) const;

    /// Every vertex, unless there are too many to see: then the graph of the communities.
    graph_scene graph(bool with_legend) const;

    /// Whether there are too many vertices for `graph`, and few enough for a canvas.
    bool needs_atlas() const;

    /// How many of those are worth listing. The tiny ones come after them.
    std::size_t listed() const { return listed_; }

private:
    graph_scene graph_of_vertices() const;
    graph_scene graph_of_communities() const;

    const inputs& data_;
    const outcome& found_;
    const std::vector<std::string>& names_;
    std::vector<std::size_t> by_size_;
    std::vector<std::size_t> rank_; // By community.
    std::vector<bool> is_seed_;
    std::map<vertex, community> likely_; // Of each label that looks wrong.
    std::size_t listed_ = 0;
};

} // namespace wcgcn::plot

#endif
