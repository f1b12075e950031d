// SPDX-License-Identifier: BSL-1.0

// Our dense products have a few dozen rows. A general BLAS spends much of its time on them copying
// the operands into panels, and one that is older than the processor uses narrower vectors too.

#ifndef BGL_WCGCN_SRC_NUMERICS_THIN_PRODUCT_HPP
#define BGL_WCGCN_SRC_NUMERICS_THIN_PRODUCT_HPP

#include <cstddef>

namespace bgl_wcgcn::detail::kernels {

/// With fewer, vectors cannot run down the columns, and the BLAS is faster.
inline constexpr std::size_t least_rows = 16;

/// `a` and `out` are stored by columns, and b(i, j) is at b[i * b_down + j * b_across].
struct dense_product {
    std::size_t rows;
    std::size_t inner;
    std::size_t columns;
    const float* a;
    const float* b;
    std::size_t b_down;
    std::size_t b_across;
    float* out;
};

/// out = a b, for an `a` that fits in the cache and has at least `least_rows`.
void multiply(const dense_product& product);

} // namespace bgl_wcgcn::detail::kernels

#endif
