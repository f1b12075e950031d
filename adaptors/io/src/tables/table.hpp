// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_TABLE_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_TABLE_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/read_options.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table_row.hpp>
#include <bgl_wcgcn/adaptors/io/vertex_ids.hpp>

#include <span>

namespace bgl_wcgcn::io {

/// Delimited text as people save it: finds the separator, any title and the header, and yields the
/// rows. What cannot be told from the file is an `input_error` that names the option to settle it.
class table {
public:
    /// With `vertices`, which tell a first row from a header, each row describes a vertex.
    /// Without, each is an edge. The file and the ids must outlive the table.
    table(const input_file& file, const read_options& options,
          const vertex_ids* vertices = nullptr);

    const input_file& file() const { return *file_; }
    void report_in(const input_file& block) { file_ = &block; } ///< Where the next rows lie.
    char separator() const { return separator_; } ///< A space stands for any run of blanks.
    std::size_t width() const { return width_; }  ///< 0 if the file has no rows.
    const std::vector<std::string>& header() const { return header_; } ///< Empty if there is none.
    const std::vector<table_row>& sample() const { return sample_; }   ///< The first rows.

    /// The column that the header gives this role, if any.
    std::optional<std::size_t> find(column_role role) const;

    /// The column of this name, in any case, or of this number from 1.
    std::size_t column(std::string_view name) const;
    std::optional<std::size_t> find(std::string_view name) const;

    /// The column of ids in a table of vertices: the first, unless another fits better.
    std::size_t id_column() const;

    /// The header's name for a column, or `column 3`.
    std::string name(std::size_t column) const;

    /// The text that holds the rows, for `take_row`.
    std::string_view body() const { return body_; }

    /// Takes the next row off `rest`, which is the body or a part of it, past empty rows and
    /// comments. The row has `width()` cells. Several threads may call this at once.
    bool take_row(std::string_view& rest, table_row& row) const;

    template <class Visit>
    void for_each_row(Visit visit) const
    {
        table_row row;
        for (std::string_view rest = body_; take_row(rest, row);)
            visit(row);
    }

    /// A cell's value, with a decimal point or comma; nothing if that mark may group thousands.
    std::optional<double> number(std::string_view cell) const;

    /// The end of a message about a cell that `number` refused.
    std::string why_not_a_number(std::string_view cell) const;

    [[noreturn]] void fail(const table_row& row, const std::string& cause) const;
    [[noreturn]] void refuse_stranger(const table_row& row, std::string_view id) const;

private:
    void find_header(std::optional<bool> told);
    bool has_known_names(const table_row& row) const;
    bool is_header(std::size_t index, std::optional<bool> told) const;
    std::optional<bool> is_header_of_edges(std::span<const table_row> rows) const;
    std::optional<bool> is_header_of_vertices(std::span<const table_row> rows) const;
    void find_decimal_mark();
    std::optional<std::size_t> column_of_vertices(bool beside_row_numbers) const;
    bool numbers_its_rows() const;
    bool recurs(std::string_view cell, const char* after) const;
    bool is_comment(std::string_view line) const;

    const input_file* file_;
    const vertex_ids* vertices_;
    std::string id_name_;
    std::optional<bool> comments_;
    std::optional<bool> decimal_comma_;
    bool guards_formulas_;
    char separator_ = ' ';
    std::size_t width_ = 0;
    std::string_view body_;
    std::vector<std::string> header_;
    std::vector<table_row> sample_;
};

} // namespace bgl_wcgcn::io

#endif
