// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/order.hpp>

#include <algorithm>
#include <numeric>

namespace bgl_wcgcn::detail {

std::vector<std::uint32_t> rising_order(std::size_t size, const void* values, position_order less)
{
    std::vector<std::uint32_t> order(size);
    std::iota(order.begin(), order.end(), 0);
    const auto by_value = [&](std::uint32_t a, std::uint32_t b) { return less(values, a, b); };
    if (!std::ranges::is_sorted(order, by_value))
        std::ranges::stable_sort(order, by_value);
    return order;
}

} // namespace bgl_wcgcn::detail
