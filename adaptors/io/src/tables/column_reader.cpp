// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/column_reader.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/counts.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>

#include <numeric>
#include <tuple>

namespace bgl_wcgcn::io::detail {
namespace {

/// `1,234.5`, `12%` and `5 kg` are amounts that need mending, and must not pass for categories.
bool looks_like_an_amount(std::string_view cell)
{
    for (const std::string_view sign : {"-", "+", "$", "£", "€"})
        cell.remove_prefix(cell.starts_with(sign) ? sign.size() : 0);
    constexpr std::size_t longest_unit = 3;
    if (const std::size_t space = cell.rfind(' ');
        space != std::string_view::npos && cell.size() - space - 1 <= longest_unit)
        cell = cell.substr(0, space);
    return lower_case(cell) == "inf" ||
           (std::ranges::any_of(cell, is_digit) &&
            cell.find_first_not_of("0123456789.,' %€\u00a0\u202f") == std::string_view::npos);
}

/// Text that differs in nearly every row, or in most if it runs to several words.
bool is_free_text(const feature_column& column, std::size_t filled)
{
    std::size_t spaces = 0;
    for (const std::string& text : column.categories)
        spaces += static_cast<std::size_t>(std::ranges::count(text, ' '));
    const std::size_t distinct = column.categories.size();
    return filled > 2 && 10 * distinct > (spaces > distinct ? 5 : 9) * filled;
}

/// As pandas writes an array in a cell. Split into words, it would lose its signs and its order.
bool is_vector(std::string_view cell)
{
    return cell.starts_with('[') && cell.ends_with(']') &&
           cell.find('.') != std::string_view::npos &&
           cell.find_first_not_of("[]0123456789.,+-e \n") == std::string_view::npos;
}

} // namespace

bool column_reader::add(std::string_view cell, std::optional<double> value)
{
    const bool good = value && fits_float(*value);
    column_.values.push_back(good ? static_cast<float>(*value)
                                  : std::numeric_limits<float>::quiet_NaN());
    if (!value && is_missing(cell))
        return false;
    // A few differences from whole numbers or dates are enough to stop looking for either.
    if (value && *value == std::floor(*value) && wholes_.size() == filled())
        wholes_.push_back(*value);
    if (filled() <= 2 * dates_.size() + 8 &&
        (!value || !dates_.empty() || told_ == column_kind::time))
        try_as_date(cell);
    if (value || looks_like_an_amount(cell))
        ++numeric_cells_;
    else if (text_cells_++ == 0)
        first_text_ = cell;
    else if (cell != first_text_)
        has_varied_text_ = true;
    return !good && !std::exchange(has_bad_cell_, true);
}

void column_reader::try_as_date(std::string_view cell)
{
    if (const auto time = try_moment(cell); time && time->is_date) {
        dates_.push_back(*time);
        dated_rows_.push_back(column_.values.size() - 1);
    } else if (first_undated_.empty()) {
        first_undated_ = cell;
    }
}

void column_reader::finish_times(std::optional<date_order> order)
{
    const std::string subject = *file_ + ": in " + in_quotes(name()) + ", ";
    if (dates_.size() != filled())
        throw input_error(subject +
                          (first_undated_.empty() ? "a number" : in_quotes(first_undated_)) +
                          (told_ ? " is not read as a date; write it like 2021-03-04"
                                 : " stands among dates; mend it, or name the column in "
                                   "--categorical or --ignore-columns"));
    order = order ? order : evident_order(dates_);
    for (std::size_t i = 0; i < dates_.size(); ++i) {
        const double seconds = dates_[i].value(order.value_or(date_order::day_first));
        if (std::isnan(seconds) || (!order && seconds != dates_[i].month_first))
            throw input_error(subject + "the dates may have the day or the month first; write them "
                                        "alike, and say which with --day-first or --month-first");
        column_.values[dated_rows_[i]] = static_cast<float>(seconds / 86400);
    }
    column_.kind = column_kind::time;
}

/// Amounts may be distinct whole numbers too, so it takes one more sign: the name, a plain count
/// from one number up, or a size or a fixed length that no amount has.
bool column_reader::is_another_id()
{
    std::ranges::sort(wholes_);
    if (wholes_.size() != column_.values.size() || wholes_.size() < 3 ||
        std::ranges::adjacent_find(wholes_) != wholes_.end())
        return false;
    const double least = wholes_.front();
    const double most = wholes_.back();
    const auto count = static_cast<double>(wholes_.size());
    const bool may_be_times = (least > 9e8 && most < 2e9) || (least > 9e11 && most < 2e12) ||
                              (least > 19e6 && most < 21e6);
    const bool is_code =
        wholes_[wholes_.size() / 2] > 1e13 ||
        (least >= 1e6 && std::floor(std::log10(least)) == std::floor(std::log10(most)));
    return names_an_id(name()) ||
           (count >= 20 && (most - least < count || (is_code && !may_be_times)));
}

void column_reader::add_category(std::size_t row, std::string_view cell)
{
    if (is_missing(cell))
        return;
    const std::uint32_t category = keys_.number(community_key(cell));
    if (category == column_.categories.size())
        column_.categories.emplace_back(cell);
    else if (cell < column_.categories[category])
        column_.categories[category] = cell;
    column_.values[row] = static_cast<float>(category);
}

/// By the least id that has each, which neither the rows' order nor a date's spelling changes.
void column_reader::sort_categories(const std::vector<std::string>& ids)
{
    std::vector<std::string_view> least_id(column_.categories.size());
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (std::isnan(column_.values[row]))
            continue;
        std::string_view& least = least_id[static_cast<std::size_t>(column_.values[row])];
        if (least.empty() || ids[row] < least)
            least = ids[row];
    }
    std::vector<std::uint32_t> order(least_id.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](auto i) { return std::tie(least_id[i], keys_.texts()[i]); });

    std::vector<std::uint32_t> place(order.size());
    std::vector<std::string> sorted;
    for (const std::uint32_t category : order) {
        place[category] = static_cast<std::uint32_t>(sorted.size());
        sorted.push_back(std::move(column_.categories[category]));
    }
    column_.categories = std::move(sorted);
    for (float& value : column_.values) {
        if (!std::isnan(value))
            value = static_cast<float>(place[static_cast<std::size_t>(value)]);
    }
}

void column_reader::finish(feature_table& features, bool chosen, std::optional<date_order> order) &&
{
    const auto warn = [&](const std::string& what) {
        features.warnings.push_back("the column " + in_quotes(name()) + ' ' + what);
    };
    if (filled() == 0)
        return warn("is empty, and is left out");
    if (column_.categories.size() > limits::categories)
        return warn("has more categories than the limit of " + std::to_string(limits::categories) +
                    ", and is left out");
    if (!told_ && !column_.categories.empty() && std::ranges::all_of(column_.categories, is_vector))
        throw input_error(
            *file_ + ": the column " + in_quotes(name()) +
            " holds vectors; save them as .npy or JSON, and name it in --ignore-columns");
    if (is_time()) {
        finish_times(order);
    } else if (!is_categorical()) {
        if (!chosen && !told_ && is_another_id())
            return warn("looks like another id, and is left out; --feature-columns would keep it");
        if (filled() < column_.values.size() &&
            static_cast<std::size_t>(std::ranges::count(column_.values, 1.0F)) == filled())
            warn("has only 1 and gaps, and a gap is unknown; write 0 where 0 is meant");
    } else if (told_ ? told_ == column_kind::words : is_free_text(column_, filled())) {
        column_ = column_of_words(column_);
        if (!told_ && column_.entries.entries() == column_.categories.size())
            return warn(
                "is different text in nearly every row, with no word in common, and is left out");
    } else {
        column_.kind = column_kind::category;
        sort_categories(features.ids);
        if (const auto doubt = doubt_about_spelling(column_.categories, "categories"))
            features.warnings.push_back("in the column " + in_quotes(name()) + ", " + *doubt);
    }
    features.columns.push_back(std::move(column_));
}

} // namespace bgl_wcgcn::io::detail
