// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_ERRORS_HPP
#define BGL_WCGCN_DETAIL_ERRORS_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <string>

namespace bgl_wcgcn::detail {

/// The shortest text that reads back as the same number.
BGL_WCGCN_DECL std::string to_text(double value);

/// Throws `std::invalid_argument`: "<subject> is <value>, but must be <rule>".
[[noreturn]] BGL_WCGCN_DECL void refuse(const std::string& subject, double value,
                                        const std::string& rule);

/// Throws `std::invalid_argument`: "<before> <value> <after>".
[[noreturn]] BGL_WCGCN_DECL void complain(const char* before, long double value, const char* after);

inline void require(bool holds, const char* subject, double value, const char* rule)
{
    if (!holds)
        refuse(subject, value, rule);
}

} // namespace bgl_wcgcn::detail

#endif
