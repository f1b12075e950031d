// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_NEAREST_NEIGHBOURS_HPP
#define BGL_WCGCN_SRC_NUMERICS_NEAREST_NEIGHBOURS_HPP

#include <bgl_wcgcn/src/numerics/matrix.hpp>

namespace bgl_wcgcn::detail {

/// Joins each column to the `count` others that are most similar to it, with edges of weight 1.
sparse_matrix nearest_neighbours(const matrix& points, std::size_t count);

} // namespace bgl_wcgcn::detail

#endif
