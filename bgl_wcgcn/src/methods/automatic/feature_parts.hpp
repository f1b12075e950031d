// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_PARTS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_PARTS_HPP

#include <bgl_wcgcn/explanation.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_frame.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_scaler.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Splits a weighted sum of the vertices' points in a frame among the feature columns, as a
/// `tracer` does. It refers to the scaler.
class feature_parts {
public:
    /// `mean` is that of the scaled features, and `weights` has one for each vertex.
    feature_parts(const feature_scaler& scaler, const feature_frame& frame, const matrix& mean,
                  const compact_matrix& features, std::span<const float> weights, vertex_id v);

    /// The parts of the sum along some directions, which have a row each.
    matrix along(const matrix& directions) const;

    /// For each part, how far the values are above their mean.
    arma::frowvec heights() const;

private:
    const feature_scaler& scaler_;
    matrix pulls_; ///< The centred and scaled features of `v`, and the sum of the others'.
};

/// The few columns whose parts of some log odds are largest.
std::vector<feature_effect> largest_effects(const arma::frowvec& parts,
                                            const arma::frowvec& heights);

} // namespace bgl_wcgcn::detail

#endif
