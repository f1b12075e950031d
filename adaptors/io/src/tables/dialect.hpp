// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_DIALECT_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_DIALECT_HPP

#include <bgl_wcgcn/adaptors/io/src/tables/table_row.hpp>

#include <optional>

namespace bgl_wcgcn::io::detail {

/// How a table is written, as far as its first rows show.
struct dialect {
    char separator = ' ';
    std::size_t width = 0;         ///< The commonest number of cells.
    std::vector<table_row> sample; ///< The first rows, without comments and empty rows.
};

/// Finds the separator. Takes off `text` the line `sep=;` that tells it to Excel, if there is one.
dialect find_dialect(std::string_view& text);

inline bool starts_as_comment(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first != std::string_view::npos && (text[first] == '#' || text[first] == '%');
}

/// The value of a number that has a decimal comma.
std::optional<double> decimal_comma_number(std::string_view cell);

/// Whether the one mark in a number may as well group thousands, as in `1,234` but not `0,234`.
bool may_group_thousands(std::string_view number, char mark);

/// Whether a cell is a number with either decimal mark.
bool is_numeric(std::string_view cell);

} // namespace bgl_wcgcn::io::detail

#endif
