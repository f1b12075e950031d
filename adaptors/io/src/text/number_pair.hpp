// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_NUMBER_PAIR_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_NUMBER_PAIR_HPP

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace bgl_wcgcn::io::detail {

/// Takes the first line off `text` if it is just two `plain_number`s around one separator. With
/// another `last` than the line's end, it takes the line up to that.
///
/// Large files are nearly all such lines, and this is several times faster than splitting cells.
/// Any other line, and the last few, are left for the general rules.
inline std::optional<std::pair<std::uint32_t, std::uint32_t>>
take_number_pair(std::string_view& text, char separator, char last = '\n')
{
    constexpr std::ptrdiff_t most_digits = 9;
    if (std::ssize(text) < 2 * (most_digits + 1))
        return std::nullopt;
    const char* next = text.data();
    const auto take = [&](std::uint32_t& number, char end) {
        const char* const first = next;
        for (; next - first < most_digits && *next >= '0' && *next <= '9'; ++next)
            number = number * 10 + static_cast<std::uint32_t>(*next - '0');
        return next != first && (*first != '0' || next == first + 1) && *next++ == end;
    };
    std::pair<std::uint32_t, std::uint32_t> numbers;
    if (!take(numbers.first, separator) || !take(numbers.second, last))
        return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return numbers;
}

} // namespace bgl_wcgcn::io::detail

#endif
