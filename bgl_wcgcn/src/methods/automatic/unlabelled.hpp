// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_UNLABELLED_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_UNLABELLED_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/methods/automatic/candidates.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

namespace bgl_wcgcn::detail {

/// How many communities the candidates should have room for at first.
std::size_t communities_to_expect(const labelling& seeds, const communities& wanted);

/// `method::automatic` when some communities, or all, have no seed. The labelled ones come first,
/// and some of the others may win no vertex.
memberships find_communities(candidates& field, const task& asked, const automatic_options& options,
                             random_stream random, monitor& watch);

} // namespace bgl_wcgcn::detail

#endif
