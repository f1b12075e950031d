// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_RIDGE_HPP
#define BGL_WCGCN_SRC_NUMERICS_RIDGE_HPP

#include <bgl_wcgcn/src/numerics/views.hpp>

namespace bgl_wcgcn::detail {

/// A vertex to learn from, and how much it counts.
struct example {
    vertex_id vertex;
    community_id community;
    float weight;
};

/// Ridge regression from each view to the communities, averaged over the views.
///
/// On smoothed features this is a GCN without its nonlinearity (Wu et al. 2019), which can be
/// trained in closed form, and whose leave-one-out scores are exact.
class ridge_classifier {
public:
    /// The examples' weights should sum to 1.
    ridge_classifier(const std::vector<view>& views, std::vector<example> examples,
                     std::size_t communities, float penalty);

    /// A row a community and a column a vertex, for any vertices placed in the same views.
    matrix scores(const std::vector<view>& views) const;

    /// The scores of the first `count` examples, each from a fit without it.
    matrix held_out_scores(const std::vector<view>& views, std::size_t count) const;

private:
    struct fit {
        matrix inverse_gram;
        matrix coefficients;
    };

    std::vector<example> examples_;
    std::size_t communities_;
    std::vector<fit> fits_; ///< One a view.
};

} // namespace bgl_wcgcn::detail

#endif
