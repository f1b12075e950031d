// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_ORDER_HPP
#define BGL_WCGCN_DETAIL_ORDER_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace bgl_wcgcn::detail {

using position_order = bool (*)(const void* values, std::uint32_t a, std::uint32_t b);

BGL_WCGCN_DECL std::vector<std::uint32_t> rising_order(std::size_t size, const void* values,
                                                       position_order less);

/// The positions of the values from the least up, and of equal ones from the first.
///
/// The sort is the engine's, since each one that a caller's file instantiates slows its build.
template <class Value>
std::vector<std::uint32_t> rising_order(const std::vector<Value>& values)
{
    return rising_order(values.size(), &values,
                        [](const void* erased, std::uint32_t a, std::uint32_t b) {
                            const auto& all = *static_cast<const std::vector<Value>*>(erased);
                            return std::less<Value>{}(all[a], all[b]);
                        });
}

} // namespace bgl_wcgcn::detail

#endif
