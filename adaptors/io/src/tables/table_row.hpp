// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_TABLE_ROW_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_TABLE_ROW_HPP

#include <list>
#include <string>
#include <string_view>
#include <vector>

namespace bgl_wcgcn::io {

/// The cells of one row, unquoted and trimmed. They point into the file or into the row.
class table_row {
public:
    table_row() = default;
    table_row(table_row&&) = default;
    table_row& operator=(table_row&&) = default;

    /// Takes the first row off `text`. A space as `separator` stands for any run of blanks.
    ///
    /// Quotes are as in RFC 4180, and a row ends outside them. A last cell in braces, which is how
    /// NetworkX writes an edge's attributes, is kept whole.
    void take(std::string_view& text, char separator);

    std::size_t size() const { return cells.size(); }
    std::string_view operator[](std::size_t column) const { return cells[column]; }

    /// The number of cells up to the last that is not empty.
    std::size_t used() const;

    std::vector<std::string_view> cells;
    const char* position = nullptr; ///< Where the row starts in its file.
    const char* fault = nullptr;    ///< Why the row could not be split, if so.

private:
    bool take_quoted(const char*& next, const char* end, char separator);

    std::list<std::string> unescaped_;
};

/// Whether a spreadsheet would run `cell` as a formula, were it not for any leading apostrophes.
bool is_formula(std::string_view cell);

} // namespace bgl_wcgcn::io

#endif
