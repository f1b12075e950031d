// SPDX-License-Identifier: BSL-1.0

// A hop over a block that is too large for the cache waits on memory once for each cache line that
// it reads. Rounded to bfloat16, 32 numbers of a vertex fill one line. The sums stay floats.

#ifndef BGL_WCGCN_SRC_NUMERICS_PACKED_HOP_HPP
#define BGL_WCGCN_SRC_NUMERICS_PACKED_HOP_HPP

#include <bgl_wcgcn/src/numerics/kernels.hpp>

namespace bgl_wcgcn::detail::kernels {

inline constexpr std::size_t words_in_line = 16;
inline constexpr std::size_t numbers_in_line = 2 * words_in_line;

/// Makes a line for each of the product's rows of `in`, of its numbers from `column` on.
void pack(const sparse_product& product, std::size_t column, std::uint32_t* lines);

/// `gather` for those numbers, with `walk_terms`, reading the neighbours' from the lines.
void gather_packed(const sparse_product& product, std::size_t column, const std::uint32_t* lines);

} // namespace bgl_wcgcn::detail::kernels

#endif
