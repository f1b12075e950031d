// SPDX-License-Identifier: BSL-1.0

// Highway compiles this file once for each instruction set, by including it again.

#include <bgl_wcgcn/src/numerics/packed_hop.hpp>

#include <algorithm>
#include <array>

// Sizeless vectors cannot fill an array of accumulators; such machines use their fixed-size set.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bgl_wcgcn/src/numerics/packed_hop.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace bgl_wcgcn::detail::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Word i has number i in its upper half, and number i + 16 in its lower one.
using float_tag = hn::CappedTag<float, words_in_line>;
using word_tag = hn::RebindToUnsigned<float_tag>;
constexpr std::size_t line_lanes = hn::MaxLanes(float_tag());
constexpr std::uint32_t upper_half = 0xFFFF0000;

void pack_rows(const sparse_product& product, std::size_t column, std::uint32_t* lines)
{
    const word_tag tag;
    const std::size_t total = product.matrix.columns * product.width;
    std::array<float, numbers_in_line> padded{};
    for (std::size_t row = product.first_row; row < product.last_row; ++row) {
        // What lies beyond the row's end is packed too, and never stored.
        const std::size_t first = row * product.width + column;
        const float* numbers = product.in + first;
        if (first + numbers_in_line > total) {
            std::copy(numbers, product.in + total, padded.begin());
            numbers = padded.data();
        }
        for (std::size_t i = 0; i < words_in_line; i += line_lanes) {
            const auto half = hn::Set(tag, 0x8000);
            const auto upper = hn::Add(hn::BitCast(tag, hn::LoadU(float_tag(), numbers + i)), half);
            const auto lower = hn::Add(
                hn::BitCast(tag, hn::LoadU(float_tag(), numbers + words_in_line + i)), half);
            hn::StoreU(hn::Or(hn::And(upper, hn::Set(tag, upper_half)), hn::ShiftRight<16>(lower)),
                       tag, lines + row * words_in_line + i);
        }
    }
}

/// Stores so many whole vectors of a row's result as fit between `i` and `count`.
template <class Tag>
HWY_INLINE void blend_sums(Tag tag, const sparse_product& product, std::size_t row,
                           std::size_t column, const float* sums, std::size_t& i, std::size_t count)
{
    const walk_terms& walk = *product.walk;
    const auto of_sum = hn::Set(tag, walk.neighbours * walk.inverse_degrees[row]);
    const auto of_own = hn::Set(tag, walk.slack * walk.inverse_degrees[row] + walk.self);
    for (; i + hn::MaxLanes(tag) <= count; i += hn::MaxLanes(tag)) {
        const std::size_t at = row * product.width + column + i;
        auto result = hn::MulAdd(of_own, hn::LoadU(tag, product.in + at),
                                 hn::Mul(of_sum, hn::LoadU(tag, sums + i)));
        if (walk.base != 0)
            result =
                hn::MulAdd(hn::Set(tag, walk.base), hn::LoadU(tag, walk.base_values + at), result);
        hn::StoreU(result, tag, product.out + at);
    }
}

void gather_packed_rows(const sparse_product& product, std::size_t column,
                        const std::uint32_t* lines)
{
    constexpr std::size_t vectors = words_in_line / line_lanes;
    constexpr std::uint64_t entries_ahead = 96;
    const float_tag tag;
    const std::uint64_t* offsets = product.matrix.offsets.data();
    const std::uint32_t* indices = product.matrix.indices.data();
    const float* values = product.matrix.values.data();
    const std::uint64_t last_entry = product.matrix.entries() - 1;
    const std::size_t count = std::min(numbers_in_line, product.width - column);

    for (std::size_t row = product.first_row; row < product.last_row; ++row) {
        hn::Vec<float_tag> held[2 * vectors]; // NOLINT(*-avoid-c-arrays): as in kernels.cpp.
        for (auto& sum : held)
            sum = hn::Zero(tag);
        for (std::uint64_t entry = offsets[row], end = offsets[row + 1]; entry < end; ++entry) {
            __builtin_prefetch(lines + indices[std::min(entry + entries_ahead, last_entry)] *
                                           words_in_line);
            const auto weight = hn::Set(tag, values[entry]);
            for (std::size_t v = 0; v < vectors; ++v) {
                const auto words =
                    hn::LoadU(word_tag(), lines + indices[entry] * words_in_line + v * line_lanes);
                const auto upper = hn::And(words, hn::Set(word_tag(), upper_half));
                held[v] = hn::MulAdd(weight, hn::BitCast(tag, upper), held[v]);
                held[vectors + v] = hn::MulAdd(weight, hn::BitCast(tag, hn::ShiftLeft<16>(words)),
                                               held[vectors + v]);
            }
        }
        std::array<float, numbers_in_line> sums;
        for (std::size_t v = 0; v < 2 * vectors; ++v)
            hn::StoreU(held[v], tag, sums.data() + v * line_lanes);
        std::size_t done = 0;
        blend_sums(hn::CappedTag<float, 8>(), product, row, column, sums.data(), done, count);
        blend_sums(hn::CappedTag<float, 1>(), product, row, column, sums.data(), done, count);
    }
}

} // namespace bgl_wcgcn::detail::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bgl_wcgcn::detail::kernels {

HWY_EXPORT(pack_rows);
HWY_EXPORT(gather_packed_rows);

void pack(const sparse_product& product, std::size_t column, std::uint32_t* lines)
{
    HWY_DYNAMIC_DISPATCH(pack_rows)(product, column, lines);
}

void gather_packed(const sparse_product& product, std::size_t column, const std::uint32_t* lines)
{
    HWY_DYNAMIC_DISPATCH(gather_packed_rows)(product, column, lines);
}

} // namespace bgl_wcgcn::detail::kernels
#endif
