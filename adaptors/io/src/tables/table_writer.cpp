// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table_row.hpp>
#include <bgl_wcgcn/adaptors/io/table_writer.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>

namespace bgl_wcgcn::io {

table_writer::table_writer(output_file& file)
    : file_(&file), separator_(extension_of(file.path()) == "csv" ? ',' : '\t')
{
}

table_writer& table_writer::cell(std::string_view text)
{
    const bool csv = separator_ == ',';
    // A spreadsheet may be set to split at semicolons or tabs, which would start a new cell.
    const bool quoted =
        text.starts_with('"') || text.starts_with("{'") || std::ranges::any_of(text, [&](char c) {
            return c == '\t' || c == '\n' || c == '\r' ||
                   (csv && (c == ',' || c == ';' || c == '"'));
        });
    if (quoted)
        row_ += '"';
    if (csv && is_formula(text) && (text.front() == '+' || !to_number<double>(text)))
        row_ += '\'';
    if (quoted) {
        for (const char c : text)
            row_.append(c == '"' ? 2 : 1, c);
        row_ += '"';
    } else {
        row_ += text;
    }
    row_ += separator_;
    return *this;
}

void table_writer::end_row()
{
    if (!row_.empty())
        row_.pop_back();
    row_ += '\n';
    file_->write(row_);
    row_.clear();
}

void table_writer::row(std::initializer_list<std::string_view> cells)
{
    for (const std::string_view text : cells)
        cell(text);
    end_row();
}

} // namespace bgl_wcgcn::io
