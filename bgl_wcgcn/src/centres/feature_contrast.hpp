// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_CENTRES_FEATURE_CONTRAST_HPP
#define BGL_WCGCN_SRC_CENTRES_FEATURE_CONTRAST_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/src/graph/column_statistics.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// A feature whose mean in a group is higher than a random group would have.
struct contrast {
    distinctive_feature feature;
    double surprise; ///< The negative logarithm of a bound on that chance.
};

/// Compares groups of vertices with the whole graph. Vertices without features count in neither.
class feature_contrast {
public:
    /// `groups` is how many will be compared. Over all of them and all columns, chance alone
    /// gives a contrast at most once in a hundred times.
    feature_contrast(const compact_matrix& features, std::size_t groups);

    /// The most surprising first.
    std::vector<contrast> of(std::span<const vertex_id> members) const;

private:
    const compact_matrix& features_;
    column_statistics whole_;
    double least_surprise_;
};

} // namespace bgl_wcgcn::detail

#endif
