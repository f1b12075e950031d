// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_ENGINE_RUN_HPP
#define BGL_WCGCN_SRC_ENGINE_RUN_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

namespace bgl_wcgcn::detail {

/// `find_partition` within another algorithm's run, which has chosen the weights' power already.
/// It may throw `interrupted`.
partition find_partition(snapshot graph, const task& asked, const partition_options& options,
                         std::uint64_t seed, monitor& watch);

} // namespace bgl_wcgcn::detail

#endif
