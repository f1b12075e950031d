// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_ENGINE_PREFLIGHT_HPP
#define BGL_WCGCN_SRC_ENGINE_PREFLIGHT_HPP

#include <bgl_wcgcn/detail/engine.hpp>

namespace bgl_wcgcn::detail {

/// Throws if the task makes no sense on this graph, or cannot fit in memory.
/// Returns whether any vertex can be given a community.
bool preflight(const snapshot& graph, const task& asked, const partition_options& options);

/// Throws `memory_error` if the method cannot learn so many communities in the memory at hand.
void require_room(const snapshot& graph, std::size_t communities, const partition_options& options);

} // namespace bgl_wcgcn::detail

#endif
