// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/adaptors/io/timeline.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <stdexcept>

namespace bgl_wcgcn::io {
namespace {

namespace chrono = std::chrono;

constexpr double day_seconds = 86400;

/// 1973 in seconds, and 1973 in milliseconds: smaller numbers are hardly such times.
constexpr double least_epoch_seconds = 1e8;
constexpr double least_epoch_milliseconds = 1e11;

bool is_whole(double value)
{
    return value == std::floor(value);
}

/// Roughly, for months; 0 if the window has no unit.
double seconds_in(window length)
{
    if (length.counted_in == window::unit::own)
        return 0;
    return length.length * (length.counted_in == window::unit::months ? 30 * day_seconds : 1);
}

/// The seconds since 1970 of a date written as a number like 20210304.
std::optional<double> unpack_date(double value)
{
    if (value < 19000101 || value > 20991231 || !is_whole(value))
        return std::nullopt;
    const auto digits = static_cast<int>(value);
    const auto date = chrono::year(digits / 10000) / (digits / 100 % 100) / (digits % 100);
    if (!date.ok())
        return std::nullopt;
    return day_seconds * static_cast<double>(chrono::sys_days(date).time_since_epoch().count());
}

chrono::year_month_day date_at(double seconds)
{
    return chrono::sys_days(chrono::days(static_cast<int>(std::floor(seconds / day_seconds))));
}

std::string padded(long number, std::size_t width = 2)
{
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string iso_date(chrono::year_month_day date)
{
    return padded(static_cast<int>(date.year()), 4) + '-' +
           padded(static_cast<unsigned>(date.month())) + '-' +
           padded(static_cast<unsigned>(date.day()));
}

std::string iso_zone(std::optional<short> offset)
{
    if (offset.value_or(0) == 0)
        return offset ? "Z" : "";
    return (*offset < 0 ? '-' : '+') + padded(std::abs(*offset) / 60) + ':' +
           padded(std::abs(*offset) % 60);
}

/// Without the zeros that end a fraction.
std::string plain_decimal(double value, int decimals)
{
    std::string text = fixed(value, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(text.find_last_not_of('.') + 1);
    return text;
}

/// A round window that cuts `span` into at most about fifty.
std::string suggested_window(double span, bool in_seconds)
{
    constexpr std::array<std::pair<const char*, double>, 4> lengths{
        {{"1min", 60}, {"1h", 3600}, {"1d", day_seconds}, {"1w", 7 * day_seconds}}};
    if (!in_seconds)
        return plain_decimal(std::pow(10, std::ceil(std::log10(std::max(span, 1e-6) / 50))), 9);
    for (const auto& [name, length] : lengths) {
        if (span <= 50 * length)
            return name;
    }
    return "1mo";
}

} // namespace

std::optional<window> parse_window(std::string_view text)
{
    using unit = window::unit;
    constexpr std::array<std::pair<std::string_view, window>, 7> units{
        {{"s sec second seconds", {1, unit::seconds}},
         {"min minute minutes", {60, unit::seconds}},
         {"h hour hours", {3600, unit::seconds}},
         {"d day days", {day_seconds, unit::seconds}},
         {"w week weeks", {7 * day_seconds, unit::seconds}},
         {"mo month months", {1, unit::months}},
         {"y year years", {12, unit::months}}}};
    const std::size_t end = text.find_last_of("0123456789") + 1;
    const double count = to_number<double>(text.substr(0, end)).value_or(0);
    const std::string word = lower_case(trimmed(text.substr(end)));
    if (count < 1e-6 || count > 1e18)
        return std::nullopt;
    if (word.empty())
        return window{count};
    for (auto [names, one] : units) {
        while (!names.empty()) {
            if (take_word(names) == word && count <= 1e5 &&
                (one.counted_in != unit::months || is_whole(count)))
                return window{count * one.length, one.counted_in};
        }
    }
    return std::nullopt;
}

timeline::timeline(std::span<const moment> times, const time_options& options)
    : window_(options.window.value_or(window{})),
      order_(options.order ? options.order : evident_order(times))
{
    packed_dates_ = std::ranges::all_of(
        times, [](const moment& t) { return !t.is_date && unpack_date(t.day_first); });
    dates_ = packed_dates_ || times.front().is_date;
    const std::vector<double> all = values(times);
    const auto [first, last] = std::ranges::minmax(all);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i] == first)
            offset_ = std::max(offset_, times[i].offset);
    }

    const double farthest = std::max(-first, last);
    if (!options.window)
        require_snapshot_numbers(all);
    else if (!dates_ && window_.counted_in != window::unit::own &&
             farthest >= least_epoch_milliseconds)
        throw std::invalid_argument("the times are too large to be seconds; give --window in their "
                                    "own unit, such as 86400000 for a day of milliseconds");
    else if (!dates_ && farthest < least_epoch_seconds && first < last &&
             last - first < seconds_in(window_))
        throw std::invalid_argument("as seconds the times span less than one window, so they may "
                                    "be years or a spreadsheet's days; give --window in their own "
                                    "unit, as in --window 1");
    else if (farthest / window_.length > 1e15)
        throw std::invalid_argument("the window is too short for times this large; lengthen it");
}

void timeline::require_snapshot_numbers(std::vector<double> values) const
{
    constexpr std::size_t most_snapshots = 10000;
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    const double span = values.back() - values.front();
    const double farthest = std::max(-values.front(), values.back());
    if (!dates_ && std::ranges::all_of(values, is_whole) && farthest < least_epoch_seconds &&
        values.size() <= most_snapshots && 2 * static_cast<double>(values.size()) > span + 1)
        return;

    const bool in_seconds =
        dates_ || (farthest >= least_epoch_seconds && farthest < least_epoch_milliseconds);
    const bool whole_days =
        dates_ && std::ranges::all_of(values, [](double t) { return is_whole(t / day_seconds); });
    std::string advice =
        suggested_window(whole_days ? std::max(span, 50 * day_seconds) : span, in_seconds);
    if (!in_seconds && farthest < least_epoch_seconds && span > 7200)
        advice += ", or --window " + suggested_window(span, true) + " if they are seconds";
    throw std::invalid_argument(
        "has " + counted(values.size(), "distinct time") +
        ", which are not snapshot numbers; say how long a snapshot is, as in --window " + advice);
}

std::vector<double> timeline::values(std::span<const moment> times) const
{
    const std::optional<date_order> order = order_ ? order_ : evident_order(times);
    std::vector<double> found;
    found.reserve(times.size());
    for (const moment& time : times) {
        const auto packed = dates_ && !time.is_date ? unpack_date(time.day_first) : std::nullopt;
        if (time.is_date != dates_ && !packed)
            throw std::invalid_argument(
                "some times are dates and others numbers; write them alike");
        if (!order && time.day_first != time.month_first)
            throw std::invalid_argument("the dates may have the day or the month first; say which "
                                        "with --day-first or --month-first");
        found.push_back(packed.value_or(time.value(order.value_or(date_order::day_first))));
        if (std::isnan(found.back()))
            throw std::invalid_argument(std::string("some dates cannot have the ") +
                                        (order == date_order::day_first ? "day" : "month") +
                                        " first; write them all like 2021-03-04");
    }
    return found;
}

std::int64_t timeline::window_of(double value) const
{
    value += 60.0 * offset_.value_or(0);
    if (window_.counted_in == window::unit::months) {
        const auto date = date_at(std::clamp(value, -3e11, 3e11));
        value =
            12.0 * (static_cast<int>(date.year()) - 1970) + static_cast<unsigned>(date.month()) - 1;
    }
    // 0.3 / 0.1 falls just short of 3.
    const double slack = is_whole(window_.length) ? 0 : 1e-9;
    return static_cast<std::int64_t>(
        std::clamp(std::floor(value / window_.length + slack), -1e18, 1e18));
}

std::string timeline::name(std::int64_t number) const
{
    double start = static_cast<double>(number) * window_.length;
    const bool in_months = window_.counted_in == window::unit::months;
    if (in_months) {
        const auto month = chrono::year(1970) / 1 + chrono::months(static_cast<int>(start));
        start = day_seconds *
                static_cast<double>(chrono::sys_days(month / 1).time_since_epoch().count());
    }
    if (!dates_)
        return plain_decimal(start, is_whole(window_.length) ? 1 : 6);

    std::string text = iso_date(date_at(start));
    if (in_months || is_whole(window_.length / day_seconds)) {
        if (packed_dates_)
            std::erase(text, '-');
        return text;
    }
    const double clock = start - day_seconds * std::floor(start / day_seconds);
    const auto whole = static_cast<long>(clock);
    const double second = clock - static_cast<double>(whole - whole % 60);
    return text + 'T' + padded(whole / 3600) + ':' + padded(whole / 60 % 60) +
           (second < 10 ? ":0" : ":") + plain_decimal(second, 6) + iso_zone(offset_);
}

} // namespace bgl_wcgcn::io
