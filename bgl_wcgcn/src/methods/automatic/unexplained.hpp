// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_UNEXPLAINED_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_UNEXPLAINED_HPP

#include <bgl_wcgcn/src/numerics/views.hpp>

namespace bgl_wcgcn::detail {

/// The vertices of the large, close groups that resemble no seed. A typical one comes first.
std::vector<vertex_id> unexplained_group(std::vector<view> views, const labelling& seeds,
                                         random_stream random);

} // namespace bgl_wcgcn::detail

#endif
