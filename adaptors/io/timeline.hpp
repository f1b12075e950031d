// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_TIMELINE_HPP
#define BGL_WCGCN_ADAPTORS_IO_TIMELINE_HPP

#include <bgl_wcgcn/adaptors/io/moment.hpp>
#include <bgl_wcgcn/detail/config.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bgl_wcgcn::io {

/// The length of a snapshot.
struct window {
    enum class unit {
        own, ///< Whatever the times count: seconds, for dates.
        seconds,
        months,
    };

    double length = 1;
    unit counted_in = unit::own;
};

/// Reads a positive number, bare or with the unit s, min, h, d, w, mo or y.
BGL_WCGCN_DECL std::optional<window> parse_window(std::string_view text);

struct time_options {
    std::optional<io::window> window{};
    std::optional<date_order> order{};
};

/// Cuts time into numbered windows, which start at multiples of their length from 0 or from 1970.
/// Dates follow the zone of the earliest one.
///
/// What the times leave open is a `std::invalid_argument` that names the option to settle it.
class BGL_WCGCN_DECL timeline {
public:
    /// One that is yet to be loaded.
    timeline() = default;

    /// Takes its bearings from the times of all edges, of which there is at least one. Without a
    /// window they must be snapshot numbers: whole, and filling most of their range.
    timeline(std::span<const moment> times, const time_options& options);

    /// The times of this or another file as plain numbers, for `window_of`.
    std::vector<double> values(std::span<const moment> times) const;

    std::int64_t window_of(double value) const;

    /// A window's start: a number, or an ISO 8601 date.
    std::string name(std::int64_t number) const;

    /// For dates that leave their order open.
    void settle_order(date_order order) { order_ = order; }

    template <class Archive>
    void serialize(Archive& stored, unsigned)
    {
        stored(window_.length, window_.counted_in, order_, dates_, packed_dates_, offset_);
        stored.insist(window_.length >= 1e-6 && window_.length <= 1e18);
    }

private:
    void require_snapshot_numbers(std::vector<double> values) const;

    io::window window_;
    std::optional<date_order> order_;
    bool dates_ = false;
    bool packed_dates_ = false; ///< Numbers such as 20210304.
    std::optional<short> offset_;
};

} // namespace bgl_wcgcn::io

#endif
