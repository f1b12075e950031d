// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GCN_DROPOUT_HPP
#define BGL_WCGCN_SRC_GCN_DROPOUT_HPP

#include <bgl_wcgcn/src/numerics/kernels.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

namespace bgl_wcgcn::detail {

/// A dropout mask as bits: at the usual rate of one half, a random word decides 64 entries.
class dropout_mask {
public:
    /// Keeps each of `size` entries with probability 1 - `rate`, rounded to a multiple of 1/256.
    void draw(std::size_t size, double rate, random_stream random)
    {
        const auto kept = static_cast<unsigned>(std::max(1L, std::lround(256 * (1 - rate))));
        scale_ = 256 / static_cast<float>(kept);
        words_.resize(kept == 256 ? 0 : size / 64 + 2);
        const int lowest = std::countr_zero(kept);
        for (std::uint64_t& word : words_) {
            // Each binary digit of the probability, from the last, halves it or its complement.
            word = random.next();
            for (int digit = lowest + 1; digit < 8; ++digit)
                word = (kept >> digit) % 2 != 0 ? word | random.next() : word & random.next();
        }
    }

    kernels::dropout_bits bits() const
    {
        return {words_.empty() ? nullptr : words_.data(), scale_};
    }

private:
    std::vector<std::uint64_t> words_;
    float scale_ = 1;
};

} // namespace bgl_wcgcn::detail

#endif
