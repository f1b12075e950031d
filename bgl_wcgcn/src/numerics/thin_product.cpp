// SPDX-License-Identifier: BSL-1.0

// Highway compiles this file once for each instruction set, by including it again.

#include <bgl_wcgcn/src/numerics/thin_product.hpp>

#include <algorithm>

// Sizeless vectors cannot fill an array of accumulators; such machines use their fixed-size set.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bgl_wcgcn/src/numerics/thin_product.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace bgl_wcgcn::detail::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using tile_tag = hn::CappedTag<float, least_rows>;
constexpr std::size_t lanes = hn::MaxLanes(tile_tag());

/// One tile of the result, summed in registers. A vector that would pass the last row starts
/// earlier, and computes some rows again.
template <std::size_t Vectors, std::size_t Columns>
HWY_INLINE void multiply_tile(const dense_product& product, std::size_t row, std::size_t column)
{
    const tile_tag tag;
    const auto [rows, inner, columns, a, b, b_down, b_across, out] = product;
    const std::size_t last_start = std::min(row + (Vectors - 1) * lanes, rows - lanes);
    const auto start = [&](std::size_t v) {
        return v + 1 < Vectors ? row + v * lanes : last_start;
    };

    // NOLINTBEGIN(*-avoid-c-arrays): templates drop a vector's alignment.
    hn::Vec<tile_tag> sums[Columns * Vectors];
    hn::Vec<tile_tag> of_a[Vectors];
    // NOLINTEND(*-avoid-c-arrays)
#pragma GCC unroll 32
    for (auto& sum : sums)
        sum = hn::Zero(tag);
    for (std::size_t i = 0; i < inner; ++i) {
#pragma GCC unroll 32
        for (std::size_t v = 0; v < Vectors; ++v)
            of_a[v] = hn::LoadU(tag, a + i * rows + start(v));
#pragma GCC unroll 32
        for (std::size_t s = 0; s < Columns * Vectors; ++s) {
            const float factor = b[i * b_down + (column + s / Vectors) * b_across];
            sums[s] = hn::MulAdd(of_a[s % Vectors], hn::Set(tag, factor), sums[s]);
        }
    }
#pragma GCC unroll 32
    for (std::size_t s = 0; s < Columns * Vectors; ++s)
        hn::StoreU(sums[s], tag, out + (column + s / Vectors) * rows + start(s % Vectors));
}

/// Covers the rows from `row` on with the tallest tiles that they fill.
template <std::size_t Vectors>
void cover_rows(const dense_product& product, std::size_t row)
{
    constexpr std::size_t abreast = Vectors == 1 ? 8 : 6;
    for (; row + (Vectors - 1) * lanes < product.rows; row += Vectors * lanes) {
        std::size_t column = 0;
        for (; column + abreast <= product.columns; column += abreast)
            multiply_tile<Vectors, abreast>(product, row, column);
        for (; column < product.columns; ++column)
            multiply_tile<Vectors, 1>(product, row, column);
    }
    if constexpr (Vectors > 1)
        cover_rows<Vectors - 1>(product, row);
}

void multiply_all(const dense_product& product)
{
    // The machines with 16 lanes have twice as many registers too.
    cover_rows<lanes == 16 ? 4 : 2>(product, 0);
}

} // namespace bgl_wcgcn::detail::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bgl_wcgcn::detail::kernels {

HWY_EXPORT(multiply_all);

void multiply(const dense_product& product)
{
    HWY_DYNAMIC_DISPATCH(multiply_all)(product);
}

} // namespace bgl_wcgcn::detail::kernels
#endif
