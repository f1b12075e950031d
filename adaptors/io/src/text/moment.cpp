// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/moment.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace bgl_wcgcn::io {
namespace {

constexpr double impossible_date = std::numeric_limits<double>::quiet_NaN();

double seconds_at_midnight(int year, int month, int day)
{
    namespace chrono = std::chrono;
    if (month < 1 || month > 12 || day < 1 || day > 31)
        return impossible_date;
    const auto date = chrono::year(year) / month / day;
    return date.ok()
               ? 86400.0 * static_cast<double>(chrono::sys_days(date).time_since_epoch().count())
               : impossible_date;
}

/// Takes a date apart from the left. Any part that it cannot read makes the whole impossible.
class date_scanner {
public:
    explicit date_scanner(std::string_view lower_case_text) : rest_(lower_case_text) {}

    moment scan()
    {
        moment found = date();
        found.is_date = true;
        double seconds = 0;
        if (!rest_.empty()) {
            // Only a date of bare digits may run on into its time.
            failed_ = failed_ || (digits_ahead() != 0 && !is_bare_);
            skip("t_, ");
            seconds = clock();
            found.offset = zone();
        }
        seconds -= 60.0 * found.offset.value_or(0);
        if (failed_ || !rest_.empty())
            seconds = impossible_date;
        found.day_first += seconds;
        found.month_first += seconds;
        return found;
    }

private:
    bool take(std::string_view word)
    {
        const bool found = rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    void skip(std::string_view any_of)
    {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(any_of), rest_.size()));
    }

    std::size_t digits_ahead() const
    {
        return std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    }

    int number(std::size_t fewest_digits, std::size_t most_digits)
    {
        const std::size_t digits = std::min(digits_ahead(), most_digits);
        failed_ = failed_ || digits < fewest_digits;
        const int value = to_number<int>(rest_.substr(0, digits)).value_or(0);
        rest_.remove_prefix(digits);
        return value;
    }

    /// From 1, or 0 if no month's name comes next.
    int month_name()
    {
        constexpr std::array<std::string_view, 12> names{
            "january", "february", "march",     "april",   "may",      "june",
            "july",    "august",   "september", "october", "november", "december"};
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (take(names[i]) || (i == 8 && take("sept")) || take(names[i].substr(0, 3)))
                return static_cast<int>(i + 1);
        }
        return 0;
    }

    static moment settled(int year, int month, int day)
    {
        const double seconds = seconds_at_midnight(year, month, day);
        return {seconds, seconds};
    }

    static moment day_of_year(int year, int day)
    {
        const double seconds = seconds_at_midnight(year, 1, 1) + 86400.0 * (day - 1);
        const double valid =
            day > 0 && seconds <= seconds_at_midnight(year, 12, 31) ? seconds : impossible_date;
        return {valid, valid};
    }

    moment date()
    {
        constexpr std::string_view marks = "-/., ";
        if (digits_ahead() >= 4) {
            is_bare_ = digits_ahead() > 8;
            const int year = number(4, 4);
            skip(marks);
            if (digits_ahead() == 3)
                return day_of_year(year, number(3, 3));
            const int month = digits_ahead() != 0 ? number(1, 2) : month_name();
            skip(marks);
            return settled(year, month, rest_.empty() ? 1 : number(1, 2));
        }
        const int leading_month = month_name();
        const int first = leading_month != 0 ? leading_month : number(1, 2);
        const bool dotted = rest_.starts_with('.'); // No country writes the month first with dots.
        skip(marks);
        const int middle_month = leading_month != 0 ? 0 : month_name();
        const int second = middle_month != 0 ? middle_month : number(1, 2);
        skip(marks);
        const int year = number(4, 4);
        if (leading_month != 0)
            return settled(year, first, second);
        if (middle_month != 0 || dotted)
            return settled(year, second, first);
        return {seconds_at_midnight(year, second, first), seconds_at_midnight(year, first, second)};
    }

    double clock()
    {
        int hour = number(1, 2);
        // Finland and Italy write 10.30, where ISO 8601 would mean a fraction of the hour.
        const bool has_dots = rest_.starts_with('.');
        const auto comes_next = [&] {
            return take(has_dots ? "." : ":") || (!has_dots && digits_ahead() != 0);
        };
        const int minute = comes_next() ? number(2, 2) : 0;
        const bool has_seconds = comes_next();
        double second = has_seconds ? number(2, 2) : 0;
        if (has_seconds && (take(".") || take(","))) {
            for (double unit = 0.1; !rest_.empty() && is_digit(rest_.front()); unit /= 10)
                second += unit * number(1, 1);
        }
        skip(" ");
        if (const bool afternoon = take("pm"); afternoon || take("am")) {
            failed_ = failed_ || hour > 12;
            hour = hour % 12 + (afternoon ? 12 : 0);
        }
        const double seconds = 3600.0 * hour + 60.0 * minute + second;
        failed_ = failed_ || minute > 59 || second >= 61 || seconds >= 86401;
        return seconds;
    }

    std::optional<short> zone()
    {
        skip(" ");
        const bool is_utc = take("z") || take("utc") || take("gmt");
        const bool behind = take("-");
        if (!behind && !take("+"))
            return is_utc ? std::optional<short>(0) : std::nullopt;
        const int hours = number(1, 2);
        const int minutes = take(":") || digits_ahead() != 0 ? number(2, 2) : 0;
        failed_ = failed_ || hours > 23 || minutes > 59;
        return static_cast<short>((behind ? -1 : 1) * (60 * hours + minutes));
    }

    std::string_view rest_;
    bool failed_ = false;
    bool is_bare_ = false;
};

} // namespace

std::optional<moment> try_moment(std::string_view cell)
{
    if (const auto number = to_number<double>(cell); number && std::abs(*number) < 1e19)
        return {{*number, *number}};
    const std::string text = lower_case(cell);
    const moment found = date_scanner(text).scan();
    return std::isnan(found.day_first) && std::isnan(found.month_first) ? std::nullopt
                                                                        : std::optional(found);
}

moment parse_moment(std::string_view cell)
{
    const std::optional<moment> found = try_moment(cell);
    if (!found)
        throw std::invalid_argument("the time " + in_quotes(cell) +
                                    " is neither a number nor a date with a full year; write it "
                                    "like 17, 17.5, 2021-03-04 or 2021-03-04 09:30:00+01:00");
    return *found;
}

std::optional<date_order> evident_order(std::span<const moment> times)
{
    const auto rule_out = [&](date_order order) {
        return std::ranges::any_of(times,
                                   [&](const moment& t) { return std::isnan(t.value(order)); });
    };
    if (rule_out(date_order::month_first))
        return date_order::day_first;
    return rule_out(date_order::day_first) ? std::optional(date_order::month_first) : std::nullopt;
}

} // namespace bgl_wcgcn::io
