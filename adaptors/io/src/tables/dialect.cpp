// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/tables/dialect.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <map>

namespace bgl_wcgcn::io::detail {
namespace {

std::vector<table_row> first_rows(std::string_view text, char separator, bool with_hash_tags)
{
    constexpr std::size_t most_rows = 200;
    constexpr std::size_t most_cells = std::size_t{1} << 20;
    std::vector<table_row> rows;
    for (std::size_t cells = 0; !text.empty() && rows.size() < most_rows && cells < most_cells;) {
        table_row row;
        if (!starts_as_comment(text)) {
            row.take(text, separator);
        } else if (auto line = take_line(text);
                   with_hash_tags && line.size() > 1 && !is_blank(line[1])) {
            row.take(line, separator);
        }
        if (row.used() != 0 || row.fault != nullptr) {
            cells += row.size();
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

std::size_t rows_that_fit(const dialect& form)
{
    return static_cast<std::size_t>(std::ranges::count(form.sample, form.width, &table_row::size));
}

dialect try_separator(std::string_view text, char separator)
{
    dialect form{separator, 0, first_rows(text, separator, false)};
    if (form.sample.empty())
        form.sample = first_rows(text, separator, true);
    // Of equally common widths the first wins, so that a later row is the one called ragged.
    std::map<std::size_t, std::size_t> rows_of_width;
    for (const table_row& row : form.sample)
        ++rows_of_width[row.size()];
    for (const table_row& row : form.sample) {
        if (form.width < 2 ||
            (row.size() > 1 && rows_of_width[row.size()] > rows_of_width[form.width]))
            form.width = row.size();
    }
    return form;
}

/// Rows such as `1 2<tab>3`, `a b 1,5` and `a b {'x': 1, 'y': 2}` only seem to have a separator.
bool blanks_fit_better(const dialect& blanks, const dialect& other)
{
    return blanks.width > 2 && std::ranges::all_of(blanks.sample, [&](const table_row& row) {
               if (row.size() != blanks.width)
                   return false;
               const std::string_view last = row.cells.back();
               if (last.starts_with("{'"))
                   return row.size() == 3 &&
                          row[0].find(other.separator) == std::string_view::npos &&
                          other.separator == ',';
               return blanks.width > other.width &&
                      (std::ranges::all_of(row.cells, is_numeric) ||
                       (other.separator == ',' && decimal_comma_number(last)));
           });
}

} // namespace

dialect find_dialect(std::string_view& text)
{
    if (text.size() > 5 && lower_case(text.substr(0, 4)) == "sep=" && text[5] == '\n') {
        const char separator = text[4];
        text.remove_prefix(6);
        return try_separator(text, separator);
    }
    dialect best;
    for (const char separator : {'\t', ';', ',', '|'}) {
        dialect form = try_separator(text, separator);
        const auto split =
            std::ranges::count_if(form.sample, [](auto& row) { return row.size() > 1; });
        if (form.width > 1 && 2 * static_cast<std::size_t>(split) >= form.sample.size() &&
            rows_that_fit(form) > rows_that_fit(best))
            best = std::move(form);
    }
    dialect blanks = try_separator(text, ' ');
    if (best.width == 0 || blanks_fit_better(blanks, best))
        return blanks;
    return best;
}

std::optional<double> decimal_comma_number(std::string_view cell)
{
    const std::size_t comma = cell.find(',');
    if (comma == std::string_view::npos || comma + 1 == cell.size())
        return std::nullopt;
    std::string pointed(cell);
    pointed[comma] = '.';
    return to_number<double>(pointed);
}

bool may_group_thousands(std::string_view number, char mark)
{
    if (number.starts_with('-') || number.starts_with('+'))
        number.remove_prefix(1);
    const std::size_t whole = number.find(mark);
    return whole >= 1 && whole <= 3 && number.size() == whole + 4 && number[0] != '0' &&
           std::ranges::all_of(number.substr(whole + 1), is_digit);
}

bool is_numeric(std::string_view cell)
{
    return to_number<double>(cell) || decimal_comma_number(cell);
}

} // namespace bgl_wcgcn::io::detail
