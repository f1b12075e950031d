// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_WEIGHTS_HPP
#define BGL_WCGCN_SRC_GRAPH_WEIGHTS_HPP

#include <bgl_wcgcn/sparse_matrix.hpp>

namespace bgl_wcgcn::detail {

/// Divides the weights by the median vertex's mean weight. Self-loops and slack count in edges, so
/// the unit must not matter; a few heavy edges, or many light ones, must not set it.
void rescale_weights(sparse_matrix& adjacency);

/// While it lives, each weight w reads log2(1 + w), so that no heavy edge outweighs a community.
class damped_weights {
public:
    explicit damped_weights(sparse_matrix& adjacency);
    ~damped_weights();
    damped_weights(const damped_weights&) = delete;
    damped_weights& operator=(const damped_weights&) = delete;

private:
    sparse_matrix& adjacency_;
    std::vector<float> former_; ///< Empty if all are 1.
};

} // namespace bgl_wcgcn::detail

#endif
