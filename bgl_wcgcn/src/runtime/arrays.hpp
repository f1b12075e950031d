// SPDX-License-Identifier: BSL-1.0

// Passes over large arrays that one thread would otherwise make while the others wait.

#ifndef BGL_WCGCN_SRC_RUNTIME_ARRAYS_HPP
#define BGL_WCGCN_SRC_RUNTIME_ARRAYS_HPP

#include <bgl_wcgcn/src/runtime/memory.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <atomic>

namespace bgl_wcgcn::detail {

/// `resize` for a vector or a string. Most of its time is the system's, which hands out a fresh
/// page to whichever thread touches it first.
template <class Array>
void resize_prepared(Array& array, std::size_t size, typename Array::value_type value = {})
{
    constexpr std::size_t page = 4096;
    array.reserve(size);
    prepare_block(array.data(), size * sizeof value);
    auto* const fresh = reinterpret_cast<volatile char*>(array.data() + array.size());
    const std::size_t pages = (size - std::min(size, array.size())) * sizeof value / page;
    for_each_index(pages, pages * page * 2, [&](std::size_t i) { fresh[i * page] = 0; });
    array.resize(size, value);
}

template <class Array, class Predicate>
bool holds_for_all(const Array& array, Predicate holds)
{
    std::atomic<bool> for_all = true;
    for_each_block(array.size(), array.size() * sizeof array[0],
                   [&](std::size_t first, std::size_t last) {
                       // Without a branch, so that it is vectorised.
                       unsigned char so_far = for_all ? 1 : 0;
                       for (std::size_t i = so_far != 0 ? first : last; i < last; ++i)
                           so_far &= static_cast<unsigned char>(holds(array[i]));
                       if (so_far == 0)
                           for_all = false;
                   });
    return for_all;
}

} // namespace bgl_wcgcn::detail

#endif
