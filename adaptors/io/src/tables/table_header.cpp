// SPDX-License-Identifier: BSL-1.0

// Tells a table's header from its title and from its first row.

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/dialect.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <set>

namespace bgl_wcgcn::io {
namespace {

constexpr std::size_t most_title_rows = 20;

/// Whether the first of `rows` has text in a column where the others have numbers.
bool is_text_above_numbers(std::span<const table_row> rows, std::size_t column)
{
    const std::string_view top = rows.front()[column];
    if (is_missing(top) || detail::is_numeric(top))
        return false;
    bool any = false;
    for (const table_row& row : rows.subspan(1)) {
        if (column >= row.size() || is_missing(row[column]))
            continue;
        if (!detail::is_numeric(row[column]))
            return false;
        any = true;
    }
    return any;
}

/// Whether the first of `rows` names some column from `first` up to `last`.
bool names_its_values(std::span<const table_row> rows, std::size_t first, std::size_t last)
{
    for (std::size_t column = first; column < last; ++column) {
        if (is_text_above_numbers(rows, column) ||
            role_of(rows.front()[column]) == column_role::time)
            return true;
    }
    return false;
}

/// Whether the first of `rows` has an id such as `v12`, and a later one an id such as `v7`.
bool is_like_those_below(std::span<const table_row> rows, std::size_t column)
{
    const auto stem = [&](const table_row& row) {
        const std::size_t digit = row[column].find_first_of("0123456789");
        return digit == std::string_view::npos ? std::nullopt
                                               : std::optional(row[column].substr(0, digit));
    };
    const auto top = stem(rows.front());
    return top && std::ranges::any_of(rows.subspan(1), [&](const table_row& later) {
               return column < later.size() && stem(later) == top;
           });
}

/// pandas and R leave the column of row names unnamed.
bool has_row_names(const table_row& header)
{
    return header[0].empty() && !header[1].empty();
}

/// pandas names columns 0, 1, ... unless it is told otherwise.
bool counts_the_columns(const table_row& row)
{
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (row[column] != std::to_string(column))
            return false;
    }
    return true;
}

/// R's write.table gives the header no cell for the row names.
bool lacks_a_cell_for_row_names(std::span<const table_row> rows, std::size_t width)
{
    if (rows.size() < 2 || rows.front().size() + 1 != width || rows[1].size() != width)
        return false;
    // Without quotes, rows of numbers alone may as well have a cell too many at their end.
    const column_role first = role_of(rows.front()[0]);
    const bool is_set_apart = *rows.front().position == '"'
                                  ? *rows[1].position == '"'
                                  : first == column_role::community ||
                                        (first != column_role::other && rows[1][0] == "1" &&
                                         !detail::is_numeric(rows[1][1]));
    std::set<std::string_view> names;
    return is_set_apart &&
           std::ranges::none_of(rows[1].cells,
                                [](std::string_view cell) {
                                    return role_of(cell) == column_role::source ||
                                           role_of(cell) == column_role::vertex;
                                }) &&
           std::ranges::all_of(rows.subspan(1), [&](const table_row& row) {
               return row.size() == width && names.insert(row[0]).second;
           });
}

std::string_view line_before(std::string_view text, const char* line_start)
{
    text = {text.data(), line_start};
    text.remove_suffix(text.empty() ? 0 : 1);
    return text.substr(text.rfind('\n') + 1);
}

} // namespace

bool table::has_known_names(const table_row& row) const
{
    if (row.size() < width_ || row.used() > width_)
        return false;
    const auto names = [&](column_role role) {
        return std::ranges::count(row.cells, role, role_of) != 0;
    };
    if (vertices_ == nullptr)
        return names(column_role::source) && names(column_role::target) &&
               std::ranges::none_of(row.cells, detail::is_numeric);
    if (vertices_->find(row[0]))
        return false;
    return role_of(row[0]) == column_role::vertex ||
           (row.used() == width_ && !detail::is_numeric(row[0]) &&
            (names(column_role::vertex) || names(column_role::community)));
}

/// Whether a row below the line at `after` has `cell` too.
bool table::recurs(std::string_view cell, const char* after) const
{
    std::string_view rest(after, body_.data() + body_.size());
    table_row row;
    row.take(rest, separator_);
    for (std::size_t hit = 0; !cell.empty() && (hit = rest.find(cell)) != std::string_view::npos;) {
        rest.remove_prefix(rest.rfind('\n', hit) + 1);
        std::string_view line = take_line(rest);
        row.take(line, separator_);
        if (std::ranges::count(row.cells, cell) != 0)
            return true;
    }
    return false;
}

/// Of the first of `rows`, in an edge list; nothing if it may be either.
std::optional<bool> table::is_header_of_edges(std::span<const table_row> rows) const
{
    const table_row& row = rows.front();
    const bool like_later_ids = is_like_those_below(rows, 0) && is_like_those_below(rows, 1);
    const auto recurring = [&] {
        return recurs(row[0], row.position) || recurs(row[1], row.position);
    };
    if (has_known_names(row)) {
        const bool may_be_ids = width_ == 2 && (like_later_ids || recurring());
        return may_be_ids ? std::nullopt : std::optional(true);
    }
    if (has_row_names(row) && width_ > 2)
        return true;
    if (counts_the_columns(row) && rows.size() > 1) {
        const auto has_text_ids = [](const table_row& later) {
            return later.size() > 1 && !detail::is_numeric(later[0]) &&
                   !detail::is_numeric(later[1]);
        };
        if (std::ranges::all_of(rows.subspan(1), has_text_ids))
            return true;
        if (separator_ != ' ' && !recurring() && !recurs("2", row.position))
            return std::nullopt;
    }
    if (recurring())
        return false;
    if (detail::is_numeric(row[0]) || detail::is_numeric(row[1])) {
        const bool may_be_a_title =
            is_text_above_numbers(rows, 0) || is_text_above_numbers(rows, 1);
        return may_be_a_title ? std::nullopt : std::optional(false);
    }
    if (names_its_values(rows, 2, width_))
        return true;
    const bool may_number_the_ends = row[0].ends_with('1') && row[1].ends_with('2') &&
                                     !(width_ > 2 && detail::is_numeric(row[2]));
    return like_later_ids && !may_number_the_ends ? std::optional(false) : std::nullopt;
}

/// The same in a table of vertices.
std::optional<bool> table::is_header_of_vertices(std::span<const table_row> rows) const
{
    const table_row& row = rows.front();
    if (has_known_names(row) || has_row_names(row))
        return true;
    if (vertices_->find(row[0]) || detail::is_numeric(row[0]) || is_like_those_below(rows, 0))
        return false;
    if (names_its_values(rows, 1, width_))
        return true;
    if (!detail::is_numeric(row[1]) && recurs(row[1], row.position))
        return false;
    if (is_text_above_numbers(rows, 0) && (width_ > 2 || !detail::is_numeric(row[1])))
        return true;
    return std::nullopt;
}

bool table::is_header(std::size_t index, std::optional<bool> told) const
{
    const std::span<const table_row> rows = std::span(sample_).subspan(index);
    const bool of_edges = vertices_ == nullptr;
    const std::optional<bool> seen = !of_edges ? is_header_of_vertices(rows)
                                     : told    ? told
                                               : is_header_of_edges(rows);
    if (!seen && !told)
        fail(rows.front(),
             "the row that starts " + in_quotes(rows.front()[0]) + ", " +
                 in_quotes(rows.front()[1]) +
                 (of_edges ? " may be a header or an edge"
                           : " may be a header, or have an id that is not in the graph") +
                 "; pass --header or --no-header");
    return seen ? *seen : *told;
}

void table::find_header(std::optional<bool> told)
{
    if (width_ < 2)
        fail(sample_.front(),
             std::string("the rows have one cell each; ") +
                 (vertices_ == nullptr ? "" : "add the ids as a first column, or ") +
                 "separate the columns with tabs, commas, semicolons or spaces");
    const auto adopt = [&](const table_row& row, const char* line) {
        header_.assign(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(width_));
        body_ = {line, body_.data() + body_.size()};
        table_row().take(body_, separator_);
    };
    if (vertices_ == nullptr && told == false)
        return;
    if (told != false && lacks_a_cell_for_row_names(sample_, width_)) {
        table_row padded;
        padded.cells = sample_.front().cells;
        padded.cells.emplace(padded.cells.begin());
        return adopt(padded, sample_.front().position);
    }

    // A title is skipped only above a header, and only if it does not look like a row itself.
    const auto is_full = [&](const table_row& row) {
        return row.size() >= width_ && row.used() <= width_ &&
               std::count(row.cells.begin() + 1,
                          row.cells.begin() + static_cast<std::ptrdiff_t>(width_), "") == 0;
    };
    const std::span<const table_row> top =
        std::span(sample_).first(std::min(sample_.size(), most_title_rows));
    const auto first_full = std::ranges::find_if(top, is_full);
    auto candidate = std::ranges::find_if(top, [&](auto& row) { return has_known_names(row); });
    if (candidate == top.end()) {
        candidate = first_full;
    } else if (first_full < candidate) {
        const std::string_view above = line_before(body_, candidate->position);
        if (has_known_names(*first_full) ||
            above.find_first_not_of(" \t,;") != std::string_view::npos) {
            if (vertices_ == nullptr && !told && !recurs((*candidate)[0], candidate->position) &&
                !recurs((*candidate)[1], candidate->position))
                fail(*candidate, "this header has rows above it; remove them or start them with "
                                 "'# ', or pass --no-header if it is an edge");
            candidate = first_full;
        }
    }
    const bool gap_in_first_row =
        top.front().size() >= width_ && vertices_ != nullptr && vertices_->find(top.front()[0]);
    if (candidate != top.end() && !gap_in_first_row && has_known_names(*candidate) &&
        is_header(static_cast<std::size_t>(candidate - top.begin()), told))
        return adopt(*candidate, candidate->position);

    // SNAP and NumPy write the header as a last comment.
    if (const std::string_view line = line_before(body_, top.front().position);
        detail::starts_as_comment(line)) {
        std::string_view text = trimmed(line).substr(1);
        table_row row;
        row.take(text, separator_);
        if (has_known_names(row) && row.used() == width_)
            return adopt(row, line.data());
    }
    if (candidate != top.end() && !gap_in_first_row &&
        is_header(static_cast<std::size_t>(candidate - top.begin()), told))
        adopt(*candidate, candidate->position);
}

} // namespace bgl_wcgcn::io
