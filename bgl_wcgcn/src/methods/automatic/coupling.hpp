// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_COUPLING_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_COUPLING_HPP

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// How far the features of adjacent vertices go together, beyond what chance gives.
class edge_coupling {
public:
    edge_coupling() = default;

    /// `correlations` are between one end of an edge and the other, along principal axes. Were
    /// edges and features unrelated, each would have the standard deviation `noise`.
    edge_coupling(const matrix& correlations, double noise);

    /// 1 when a neighbour's features say as much of a vertex as its own, 0 when they say nothing,
    /// and negative when neighbours are opposites.
    double strength() const;

    /// From 0 to 1: how far smoothed features can stand in for the edges. For that they must be
    /// strongly coupled, along enough axes to tell all the communities apart.
    double completeness(std::size_t communities) const;

private:
    std::size_t axes_ = 0;
    std::vector<double> values_ =
        std::vector<double>(tuned::feature_axes); ///< The strongest first.
};

} // namespace bgl_wcgcn::detail

#endif
