// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_MODEL_SETTLE_HPP
#define BGL_WCGCN_SRC_METHODS_MODEL_SETTLE_HPP

#include <bgl_wcgcn/src/methods/model/classifier.hpp>

namespace bgl_wcgcn::detail {

/// Iterative classification (Neville and Jensen 2000): each open vertex is decided again whenever
/// a neighbour's community has changed. Returns a guess for every vertex.
///
/// The open ones are the `newcomers`, and any unsure others whose edges `graph` has. The community
/// of such another is only evidence, since it was found without the newcomers.
std::vector<guess> settle(const classifier& fitted, const snapshot& graph,
                          const std::vector<guess>& former, std::span<const vertex_id> newcomers);

} // namespace bgl_wcgcn::detail

#endif
