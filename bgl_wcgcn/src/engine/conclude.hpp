// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_ENGINE_CONCLUDE_HPP
#define BGL_WCGCN_SRC_ENGINE_CONCLUDE_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

namespace bgl_wcgcn::detail {

/// Turns what a method learned into a partition that keeps every promise: seeds keep their labels,
/// only unreached vertices have no community, none is empty, and found ones go by size.
partition conclude(memberships found, const snapshot& graph, const task& asked,
                   const slp_weights& weights, monitor& watch);

/// The same where a stopped run has learned nothing: each vertex goes with the nearest seed, or
/// with one of as many other vertices as are needed, at the confidence of a guess.
partition conclude_unlearned(const snapshot& graph, const task& asked);

/// The confidences alone that `conclude` would give.
std::vector<float> confidence_of(memberships found, const snapshot& graph, const task& asked);

} // namespace bgl_wcgcn::detail

#endif
