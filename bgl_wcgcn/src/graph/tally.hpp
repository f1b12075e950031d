// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_TALLY_HPP
#define BGL_WCGCN_SRC_GRAPH_TALLY_HPP

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// Sums non-negative weights by key, and is read and cleared at the cost of the keys that it has
/// met.
class tally {
public:
    explicit tally(std::size_t keys) : sums_(keys), met_(keys + 1) {}

    void add(std::uint32_t key, double weight)
    {
        // Without a branch, which would be mispredicted about half of the time.
        met_[count_] = key;
        count_ += static_cast<std::size_t>(sums_[key] == 0) & static_cast<std::size_t>(weight > 0);
        sums_[key] += weight;
    }

    void prefetch(std::uint32_t key) const { __builtin_prefetch(&sums_[key]); }

    double operator[](std::uint32_t key) const { return sums_[key]; }

    /// The keys met since the last `clear`, in the order met. The caller may reorder them.
    std::span<std::uint32_t> keys() { return {met_.data(), count_}; }

    void clear()
    {
        for (const std::uint32_t key : keys())
            sums_[key] = 0;
        count_ = 0;
    }

private:
    std::vector<double> sums_;
    std::vector<std::uint32_t> met_;
    std::size_t count_ = 0;
};

} // namespace bgl_wcgcn::detail

#endif
