// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_AUTOMATIC_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_AUTOMATIC_HPP

#include <bgl_wcgcn/src/methods/automatic/evidence.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// `method::automatic` when every community has a seed.
memberships learn_from_seeds(const snapshot& graph, const labelling& seeds,
                             const automatic_options& options, random_stream random,
                             monitor& watch);

/// `method::automatic` for a given number of communities, of which the first have the seeds.
memberships learn_by_clustering(const snapshot& graph, const labelling& seeds,
                                std::size_t communities, const automatic_options& options,
                                random_stream random, monitor& watch);

/// The same from a rough partition of some vertices, which numbers its communities without gaps.
memberships learn_from_rough(evidence known, const labelling& seeds, const labelling& rough,
                             const automatic_options& options, random_stream random,
                             monitor& watch);

} // namespace bgl_wcgcn::detail

#endif
