// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>

#include <array>
#include <charconv>
#include <cstdio>
#include <stdexcept>

namespace bgl_wcgcn::detail {

std::string to_text(double value)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

void refuse(const std::string& subject, double value, const std::string& rule)
{
    throw std::invalid_argument(subject + " is " + to_text(value) + ", but must be " + rule);
}

void complain(const char* before, long double value, const char* after)
{
    std::array<char, 48> text{};
    std::snprintf(text.data(), text.size(), "%.20Lg", value);
    throw std::invalid_argument(std::string(before) + ' ' + text.data() + ' ' + after);
}

} // namespace bgl_wcgcn::detail
