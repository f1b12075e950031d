// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table_row.hpp>
#include <bgl_wcgcn/adaptors/io/table_writer.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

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
    if (file_ != nullptr)
        file_->write(row_);
    else
        kept_ += row_;
    row_.clear();
}

void table_writer::row(std::initializer_list<std::string_view> cells)
{
    for (const std::string_view text : cells)
        cell(text);
    end_row();
}

void table_writer::rows(std::size_t count,
                        const std::function<void(table_writer&, std::size_t)>& write_row,
                        unsigned threads)
{
    namespace engine = bgl_wcgcn::detail;
    constexpr std::size_t bytes_in_part = std::size_t{1} << 18;
    constexpr std::size_t work_of_byte = 32;
    const engine::engine_scope scope(threads);
    std::vector<table_writer> parts;
    // Each round has as many rows as fill its parts, going by those of the round before.
    for (std::size_t first = 0, rows_in_part = 1, work = 0; first < count;) {
        parts.resize(engine::threads_worth(work), *this);
        engine::for_each_task(parts.size(), work, [&](std::size_t part) {
            table_writer own = std::move(parts[part]); // Apart from the other threads' cache lines.
            own.file_ = nullptr;
            own.kept_.clear();
            const std::size_t start = first + part * rows_in_part;
            for (std::size_t i = start; i < std::min(count, start + rows_in_part); ++i)
                write_row(own, i);
            parts[part] = std::move(own);
        });
        for (const table_writer& part : parts)
            file_->write(part.kept_);
        first += parts.size() * rows_in_part;
        const std::size_t row_bytes = 1 + parts.front().kept_.size() / rows_in_part;
        rows_in_part = 1 + bytes_in_part / row_bytes;
        work = (count - std::min(count, first)) * row_bytes * work_of_byte;
    }
}

} // namespace bgl_wcgcn::io
