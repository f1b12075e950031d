// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_TEXT_HPP
#define BGL_WCGCN_ADAPTORS_IO_TEXT_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace bgl_wcgcn::io {

inline bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

inline std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && is_blank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes the first line from `text` and returns it, without its end.
inline std::string_view take_line(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size() + (line.size() < text.size() ? 1 : 0));
    return line;
}

/// Removes the first word from a line and returns it; empty when there is none.
inline std::string_view take_word(std::string_view& line)
{
    std::size_t start = 0;
    while (start < line.size() && is_blank(line[start]))
        ++start;
    std::size_t end = start;
    while (end < line.size() && !is_blank(line[end]))
        ++end;
    const std::string_view word = line.substr(start, end - start);
    line.remove_prefix(end);
    return word;
}

/// The finite number that the whole of `text` spells, if it fits the type.
template <class Number>
std::optional<Number> to_number(std::string_view text)
{
    if (text.size() > 1 && text[0] == '+' && text[1] != '-')
        text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    if constexpr (std::is_floating_point_v<Number>) {
        if (!std::isfinite(value))
            return std::nullopt;
    }
    return value;
}

/// With ASCII letters in lower case: for keywords, not for users' names.
BGL_WCGCN_DECL std::string lower_case(std::string_view text);

/// Whether a cell says that its value is unknown: empty, `NA`, `N/A`, `NaN`, `NULL`, `\N` or `?`.
BGL_WCGCN_DECL bool is_missing(std::string_view cell);

/// A user's text made fit for a one-line message: quoted, cut short, control characters escaped.
BGL_WCGCN_DECL std::string in_quotes(std::string_view text);

/// The first few of `texts`, quoted and separated by commas.
BGL_WCGCN_DECL std::string in_quotes(const std::vector<std::string>& texts);

/// "1 row", "2 rows"; `plural` is for nouns that do not just take an s.
BGL_WCGCN_DECL std::string counted(std::size_t count, std::string_view noun,
                                   std::string_view plural = {});

/// `value` with so many digits after the point.
BGL_WCGCN_DECL std::string fixed(double value, int decimals);

/// The shortest text that reads back as `value`.
BGL_WCGCN_DECL std::string shortest(float value);

} // namespace bgl_wcgcn::io

#endif
