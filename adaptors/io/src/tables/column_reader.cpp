// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/column_reader.hpp>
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

} // namespace

bool column_reader::add(std::string_view cell, std::optional<double> value)
{
    const bool good = value && fits_float(*value);
    column_.values.push_back(good ? static_cast<float>(*value)
                                  : std::numeric_limits<float>::quiet_NaN());
    if (!value && is_missing(cell))
        return false;
    if (value || looks_like_an_amount(cell))
        ++numeric_cells_;
    else if (text_cells_++ == 0)
        first_text_ = cell;
    else if (cell != first_text_)
        has_varied_text_ = true;
    return !good && !std::exchange(has_bad_cell_, true);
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

void column_reader::finish(feature_table& features, bool chosen) &&
{
    const auto warn = [&](const std::string& what) {
        features.warnings.push_back("the column " + in_quotes(name()) + ' ' + what);
    };
    const std::size_t filled = numeric_cells_ + text_cells_;
    if (filled == 0)
        return warn("is empty, and is left out");
    if (column_.categories.size() > limits::categories)
        return warn("has more categories than the limit of " + std::to_string(limits::categories) +
                    ", and is left out");
    if (!chosen && !categorical_ && filled > 2 && 10 * column_.categories.size() > 9 * filled)
        return warn("is different text in nearly every row, and is left out; --feature-columns "
                    "would keep it");
    if (!is_categorical() && filled < column_.values.size() &&
        static_cast<std::size_t>(std::ranges::count(column_.values, 1.0F)) == filled)
        warn("has only 1 and gaps, and a gap is unknown; write 0 where 0 is meant");
    if (is_categorical())
        sort_categories(features.ids);
    if (const auto doubt = doubt_about_spelling(column_.categories, "categories"))
        features.warnings.push_back("in the column " + in_quotes(name()) + ", " + *doubt);
    features.columns.push_back(std::move(column_));
}

} // namespace bgl_wcgcn::io::detail
