// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <array>

namespace bgl_wcgcn::io {

std::string lower_case(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

bool is_missing(std::string_view cell)
{
    constexpr std::array<std::string_view, 8> spellings{"",    "?",    "na",  "n/a",
                                                        "nan", "null", "\\n", "#n/a"};
    return cell.size() <= 4 && std::ranges::count(spellings, lower_case(cell)) != 0;
}

std::string in_quotes(std::string_view text)
{
    std::size_t shown = std::min<std::size_t>(text.size(), 60);
    while (shown < text.size() && (text[shown] & 0xc0) == 0x80) // Keep a UTF-8 sequence whole.
        ++shown;
    std::string quoted = "'";
    for (const char c : text.substr(0, shown)) {
        if (c == '\t')
            quoted += "\\t";
        else if (c == '\n')
            quoted += "\\n";
        else if (c == '\x7f' || static_cast<unsigned char>(c) < ' ')
            quoted += {'^', static_cast<char>(c ^ 0x40)};
        else
            quoted += c;
    }
    return quoted + (shown < text.size() ? "...'" : "'");
}

std::string in_quotes(const std::vector<std::string>& texts)
{
    constexpr std::size_t most = 8;
    std::string list;
    for (std::size_t i = 0; i < std::min(texts.size(), most); ++i)
        list.append(i == 0 ? "" : ", ").append(in_quotes(texts[i]));
    if (texts.size() > most)
        list += " and " + std::to_string(texts.size() - most) + " more";
    return list;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural)
{
    std::string text = std::to_string(count) + ' ';
    if (count == 1)
        return text.append(noun);
    return plural.empty() ? text.append(noun).append("s") : text.append(plural);
}

std::string fixed(double value, int decimals)
{
    std::array<char, 400> digits; // The largest double has 309 before the point.
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                         std::chars_format::fixed, decimals)
                               .ptr};
}

std::string shortest(float value)
{
    std::array<char, 32> digits;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

} // namespace bgl_wcgcn::io
