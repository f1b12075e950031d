// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_MEMORY_HPP
#define BGL_WCGCN_SRC_RUNTIME_MEMORY_HPP

#include <cstddef>

namespace bgl_wcgcn::detail {

/// Throws `memory_error` if `bytes` exceeds what the machine, a container or `ulimit` allows.
void require_memory(double bytes);

/// Asks for huge pages under a large block that is still untouched. A hop reads its operand at
/// random, and on small pages nearly every read would miss the TLB.
void prefer_huge_pages(void* block, std::size_t bytes);

} // namespace bgl_wcgcn::detail

#endif
