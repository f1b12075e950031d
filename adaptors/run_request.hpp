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

/// Draws once from the generator. The request refers to the visitor, which must outlive it.
template <class Generator, class Visitor>
run_request make_run_request(Generator& generator, Visitor& visitor)
{
    return {static_cast<std::uint64_t>(generator()), [&visitor](const progress& now) -> bool {
                if constexpr (std::is_void_v<decltype(visitor(now))>) {
                    visitor(now);
                    return true;
                } else {
                    return visitor(now);
                }
            }};
}

} // namespace detail
} // namespace bgl_wcgcn

#endif
