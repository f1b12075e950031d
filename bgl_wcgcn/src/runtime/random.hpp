// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_RANDOM_HPP
#define BGL_WCGCN_SRC_RUNTIME_RANDOM_HPP

#include <cstddef>
#include <cstdint>
#include <utility>

namespace bgl_wcgcn::detail {

/// A counter-based generator with SplitMix64's output function.
///
/// Any word of the stream can be had without those before it, and no value passes through a
/// standard distribution, so draws are the same on every library and for any number of threads.
class random_stream {
public:
    explicit random_stream(std::uint64_t seed) : key_(mix(seed + golden_ratio)) {}

    /// An independent stream, the same for the same `name` whatever has been drawn from this one.
    random_stream fork(std::uint64_t name) const { return random_stream(key_ ^ mix(name)); }

    std::uint64_t at(std::uint64_t position) const { return mix(key_ + position * golden_ratio); }

    std::uint64_t next() { return at(++drawn_); }

    /// Uniform in [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    /// Uniform in [0, bound).
    std::size_t below(std::size_t bound) { return next() % bound; }

    template <class Range>
    void shuffle(Range& range)
    {
        for (std::size_t size = range.size(); size > 1; --size)
            std::swap(range[size - 1], range[below(size)]);
    }

    /// A position drawn in proportion to its weight; the first when all are 0.
    template <class Range>
    std::size_t roulette(const Range& weights)
    {
        double total = 0;
        for (const double weight : weights)
            total += weight;
        double rest = uniform() * total;
        std::size_t chosen = 0;
        for (std::size_t i = 0; i < weights.size() && rest >= 0; ++i) {
            if (weights[i] > 0)
                chosen = i;
            rest -= weights[i];
        }
        return chosen;
    }

    template <class Archive>
    void serialize(Archive& stored, unsigned)
    {
        stored(key_, drawn_);
    }

private:
    static constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;

    static std::uint64_t mix(std::uint64_t word)
    {
        word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        return word ^ (word >> 31);
    }

    std::uint64_t key_;
    std::uint64_t drawn_ = 0;
};

} // namespace bgl_wcgcn::detail

#endif
