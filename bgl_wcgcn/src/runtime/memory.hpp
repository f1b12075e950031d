// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_MEMORY_HPP
#define BGL_WCGCN_SRC_RUNTIME_MEMORY_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <cstddef>

namespace bgl_wcgcn::detail {

/// Throws `memory_error` if `bytes` exceeds what the machine, a container or `ulimit` allows.
void require_memory(double bytes);

/// Makes ready a block that has just been allocated and is about to be filled.
///
/// A container grants any allocation and kills the process that fills it, so this throws
/// `memory_error` if the block will not fit beside what the process holds. It also asks for huge
/// pages: a hop reads at random, and on small pages nearly every read would miss the TLB.
BGL_WCGCN_DECL void prepare_block(void* block, std::size_t bytes);

/// A prepared block for `std::free`, or null. A large one starts on a cache line, so that no
/// column lies across more lines than it needs.
void* allocate_block(std::size_t bytes);

/// The lesser of `ulimit -v` and `ulimit -d`, in bytes.
double address_space_allowed();

/// Gives the system the whole pages among some bytes that will not be read again.
BGL_WCGCN_DECL void release_pages(void* block, std::size_t bytes);

} // namespace bgl_wcgcn::detail

#endif
