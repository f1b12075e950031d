// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/tables/table_row.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>

namespace bgl_wcgcn::io {
namespace {

bool ends_cell(char c, char separator)
{
    return c == separator || c == '\n' || (separator == ' ' && c == '\t');
}

const char* skip_padding(const char* next, const char* end, char separator)
{
    while (next != end && (*next == ' ' || (*next == '\t' && separator != '\t')))
        ++next;
    return next;
}

} // namespace

void table_row::take(std::string_view& text, char separator)
{
    cells.clear();
    unescaped_.clear();
    position = text.data();
    fault = nullptr;
    const char* const end = position + text.size();
    const char* next = position;
    while (true) {
        next = skip_padding(next, end, separator);
        if (separator == ' ' && (next == end || *next == '\n'))
            break;
        if (next == end || *next != '"' || !take_quoted(next, end, separator)) {
            const char* const start = next;
            if (end - next > 1 && next[0] == '{' && next[1] == '\'')
                next = std::find(next, end, '\n');
            while (next != end && !ends_cell(*next, separator))
                ++next;
            cells.push_back(trimmed({start, next}));
        }
        if (cells.size() > limits::table_columns) {
            fault = "the row has more cells than the limit of 1048576; use Matrix Market";
            next = std::find(next, end, '\n');
        }
        if (next == end || *next == '\n')
            break;
        ++next;
    }
    text = {next == end ? end : next + 1, end};
}

/// Declines where the quotes do not span the cell, as in `"Doc" Holliday`.
bool table_row::take_quoted(const char*& next, const char* end, char separator)
{
    const char* close = std::find(next + 1, end, '"');
    while (end - close > 1 && close[1] == '"')
        close = std::find(close + 2, end, '"');
    if (close == end) {
        fault = "a quote is never closed; close it, or double it inside a quoted cell";
        return false;
    }
    const char* const after =
        separator == ' ' ? close + 1 : skip_padding(close + 1, end, separator);
    if (after != end && !ends_cell(*after, separator))
        return false;

    std::string_view cell(next + 1, close);
    if (cell.find('"') != std::string_view::npos) {
        std::string& plain = unescaped_.emplace_back();
        for (std::size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2 : 1)
            plain += cell[i];
        cell = plain;
    }
    cells.push_back(trimmed(cell));
    next = after;
    return true;
}

std::size_t table_row::used() const
{
    std::size_t count = cells.size();
    while (count != 0 && cells[count - 1].empty())
        --count;
    return count;
}

bool is_formula(std::string_view cell)
{
    const std::size_t first = cell.find_first_not_of("' ");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r\n").find(cell[first]) != std::string_view::npos;
}

} // namespace bgl_wcgcn::io
