// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_AXES_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_AXES_HPP

#include <bgl_wcgcn/src/methods/automatic/coupling.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_frame.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_parts.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_scaler.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// The directions in feature space that can tell communities apart, fitted on a sample.
///
/// They start as principal axes, and are then turned so that the first are those along which
/// adjacent vertices agree most (or, where edges cross communities, differ most).
class feature_axes {
public:
    feature_axes(const snapshot& graph, bool align, random_stream random);

    std::size_t size() const { return principal_.axes.n_rows; }

    const edge_coupling& coupling() const { return coupling_; }

    /// Whether the leading principal axis stands out from what independent columns would give.
    bool is_correlated() const { return is_correlated_; }

    /// Whether it does, or the columns are too few for that test.
    bool has_structure() const { return is_correlated_ || is_too_small_to_test_; }

    /// Every vertex in a frame, at unit length or 0 where it has no features, and of that the first
    /// `kept` rows.
    matrix project(const compact_matrix& features, const feature_frame& frame,
                   std::size_t kept) const;

    /// The parts of a weighted sum of the vertices' `project`ions.
    matrix trace(const compact_matrix& features, const feature_frame& frame, std::size_t kept,
                 const matrix& weights, vertex_id v) const;

    const feature_scaler& scaler() const { return scaler_; }
    const feature_frame& principal() const { return principal_; }
    const feature_frame& aligned() const { return aligned_; }

    /// That of the scaled features.
    const matrix& mean() const { return mean_; }

private:
    void fit_principal_axes(const sparse_matrix& rows, random_stream random);
    void align_with_edges(const snapshot& graph, std::span<const vertex_id> sample, bool turn);

    feature_scaler scaler_;
    matrix mean_ = matrix(0, 1);
    feature_frame principal_;
    feature_frame aligned_;
    edge_coupling coupling_;
    bool is_correlated_ = false;
    bool is_too_small_to_test_ = false;
};

} // namespace bgl_wcgcn::detail

#endif
