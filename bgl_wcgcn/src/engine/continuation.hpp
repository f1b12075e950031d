// SPDX-License-Identifier: BSL-1.0

// What `task::former` changes once a method has had its say.

#ifndef BGL_WCGCN_SRC_ENGINE_CONTINUATION_HPP
#define BGL_WCGCN_SRC_ENGINE_CONTINUATION_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>

namespace bgl_wcgcn::detail {

/// The former community that each continues, or `none`. Empty if there are no former ones.
std::vector<community_id> continued_communities(std::vector<community_id> community,
                                                std::size_t communities, const task& asked);

/// Keeps each vertex in its former community, unless another is clearly stronger. One that is held
/// back gets even strengths of the two, which shows in its confidence.
void favour_former(memberships& found, const task& asked);

} // namespace bgl_wcgcn::detail

#endif
