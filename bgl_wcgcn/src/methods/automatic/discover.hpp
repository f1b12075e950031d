// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_DISCOVER_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_DISCOVER_HPP

#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// `method::automatic` when the number of communities is not known. Some rows may win no vertex.
memberships discover_communities(const snapshot& graph, const labelling& seeds, double resolution,
                                 const automatic_options& options, random_stream random,
                                 monitor& watch);

} // namespace bgl_wcgcn::detail

#endif
