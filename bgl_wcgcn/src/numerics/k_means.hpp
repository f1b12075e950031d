// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_K_MEANS_HPP
#define BGL_WCGCN_SRC_NUMERICS_K_MEANS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

struct clustering {
    matrix centres{};                    ///< A column of unit length for each cluster.
    std::vector<community_id> cluster{}; ///< Of each point. A cluster may be empty.
    double similarity = 0;               ///< Of the points to their centres, summed.
};

/// Spherical k-means on columns of unit length: the best of `restarts` k-means++ starts.
///
/// The first clusters start at the columns of `anchors`, and stay drawn to them.
clustering k_means(const matrix& points, std::size_t clusters, std::size_t restarts,
                   random_stream random, const matrix& anchors = {});

} // namespace bgl_wcgcn::detail

#endif
