// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_MOMENT_HPP
#define BGL_WCGCN_ADAPTORS_IO_MOMENT_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace bgl_wcgcn::io {

/// Which comes first in a date such as 3/4/2021.
enum class date_order { day_first, month_first };

/// What a time cell says.
struct moment {
    /// The number itself, or a date's seconds since 1970 in UTC; NaN for an impossible reading.
    /// The two readings differ only for a date that leaves its order open.
    double day_first = 0;
    double month_first = 0;
    std::optional<short> offset{}; ///< Minutes ahead of UTC, if the cell has a zone.
    bool is_date = false;

    double value(date_order order) const
    {
        return order == date_order::day_first ? day_first : month_first;
    }
};

/// Reads a number, or a date with an optional time of day and zone: ISO 8601, 2021/3/4, 4.3.2021,
/// 3/4/2021, 4 Mar 2021 or March 4, 2021. Throws `std::invalid_argument` for anything else.
BGL_WCGCN_DECL moment parse_moment(std::string_view cell);

/// The same, but with nothing in place of the error.
BGL_WCGCN_DECL std::optional<moment> try_moment(std::string_view cell);

/// The order that the dates themselves leave, if it is one.
BGL_WCGCN_DECL std::optional<date_order> evident_order(std::span<const moment> times);

} // namespace bgl_wcgcn::io

#endif
