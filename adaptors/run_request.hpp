// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_RUN_REQUEST_HPP
#define BGL_WCGCN_ADAPTORS_RUN_REQUEST_HPP

#include <bgl_wcgcn/detail/run_request.hpp>

#include <concepts>
#include <type_traits>

namespace bgl_wcgcn {

/// Weaker than `std::uniform_random_bit_generator`, which older Boost generators fail.
template <class Generator>
concept random_generator = requires(Generator& generator) {
    { generator() } -> std::integral;
};

template <class Visitor>
concept progress_visitor = std::invocable<Visitor&, const progress&>;

namespace detail {

/// The result refers to the visitor, which must outlive it.
template <class Visitor>
erased_visitor erase_visitor(Visitor& visitor)
{
    if constexpr (std::same_as<Visitor, null_visitor>) {
        return {};
    } else if constexpr (std::is_void_v<std::invoke_result_t<Visitor&, const progress&>>) {
        return [&visitor](const progress& now) { return visitor(now), true; };
    } else {
        return [&visitor](const progress& now) { return static_cast<bool>(visitor(now)); };
    }
}

/// Draws once from the generator.
template <class Generator, class Visitor>
run_request make_run_request(Generator& generator, Visitor& visitor)
{
    return {static_cast<std::uint64_t>(generator()), erase_visitor(visitor)};
}

} // namespace detail
} // namespace bgl_wcgcn

#endif
