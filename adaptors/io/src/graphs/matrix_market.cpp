// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/matrix_market.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/number_pair.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/parts.hpp>
#include <bgl_wcgcn/src/runtime/group_by_row.hpp>

#include <atomic>
#include <numeric>

namespace bgl_wcgcn::io::detail {
namespace {

/// The next line that is neither blank nor a comment; empty at the end.
std::string_view take_data_line(std::string_view& text)
{
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        if (!line.empty() && line.front() != '%')
            return line;
    }
    return text;
}

/// Reads the first line into `matrix`, and returns whether the entries have coordinates.
bool parse_banner(const input_file& file, std::string_view line, stored_matrix& matrix)
{
    const std::string banner = lower_case(line);
    std::string_view words = banner;
    const bool opens_well =
        take_word(words).ends_with("%matrixmarket") && take_word(words) == "matrix";
    const std::string_view layout = take_word(words);
    const std::string_view field = take_word(words);
    const std::string_view symmetry = take_word(words);
    matrix.pattern = field == "pattern";
    matrix.mirror = symmetry == "symmetric" ? 1.0F : symmetry == "skew-symmetric" ? -1.0F : 0.0F;
    if (!opens_well || !(layout == "coordinate" || (layout == "array" && !matrix.pattern)) ||
        !(matrix.pattern || field == "real" || field == "double" || field.ends_with("integer")) ||
        !(matrix.mirror != 0 || symmetry == "general"))
        file.fail_at(line.data(), in_quotes(line) +
                                      " is not the banner of a real matrix; write it like "
                                      "'%%MatrixMarket matrix coordinate real general'");
    return layout == "coordinate";
}

/// Stops at a line that is not plainly a pattern's entry.
void add_plain_entries(std::string_view& text, const stored_matrix& matrix,
                       std::vector<matrix_entry>& entries)
{
    for (std::string_view rest = text; matrix.pattern; text = rest) {
        const auto [row, column] = take_number_pair(rest, ' ').value_or(std::pair(0, 0));
        if (row == 0 || row > matrix.rows || column == 0 || column > matrix.columns)
            return;
        entries.push_back({row - 1, column - 1, 1});
    }
}

std::vector<matrix_entry> parse_entries(const input_file& file, std::string_view text,
                                        const stored_matrix& matrix, bool coordinates,
                                        bool as_weights)
{
    std::vector<matrix_entry> entries;
    entries.reserve(
        std::min(text.size() / 2, static_cast<std::size_t>(std::ranges::count(text, '\n'))) + 1);
    while (true) {
        add_plain_entries(text, matrix, entries);
        std::string_view line = take_data_line(text);
        if (line.empty())
            return entries;
        matrix_entry entry{0, 0, 1};
        if (coordinates) {
            entry.row = checked_index(file, take_word(line), matrix.rows, "row");
            entry.column = checked_index(file, take_word(line), matrix.columns, "column");
        }
        if (!matrix.pattern) {
            const std::string_view word = take_word(line);
            const auto value = to_number<double>(word);
            if (as_weights)
                checked_weight(file, word.data(), word, value);
            if (!value || !fits_float(*value))
                file.fail_at(word.data(), "the value " + in_quotes(word) +
                                              " is not a finite number within 3.4e38; mend it");
            entry.value = static_cast<float>(*value);
        }
        if (!line.empty())
            file.fail_at(line.data(), in_quotes(trimmed(line)) +
                                          " follows a whole entry; mend the line or the banner");
        entries.push_back(entry);
    }
}

/// An array is stored by columns, and from the diagonal down if it is symmetric.
void place_array_entries(stored_matrix& matrix)
{
    const auto top = [&](std::uint32_t column) {
        return matrix.mirror == 0 ? 0 : column + (matrix.mirror < 0 ? 1 : 0);
    };
    std::uint32_t column = 0;
    std::uint32_t row = top(column);
    for (auto& part : matrix.parts) {
        for (matrix_entry& entry : part) {
            entry.row = row;
            entry.column = column;
            if (++row == matrix.rows)
                row = top(++column);
        }
    }
}

bool has_rising_rows(const sparse_matrix& matrix)
{
    std::atomic<bool> all_rise = true;
    bgl_wcgcn::detail::for_each_index(matrix.rows(), matrix.entries() * 8, [&](std::size_t row) {
        const auto columns = matrix.row_indices(row);
        if (std::ranges::adjacent_find(columns, std::greater_equal()) != columns.end())
            all_rise = false;
    });
    return all_rise;
}

/// Sorts each row, and adds up its repeats in an order that is not the file's.
void sort_and_merge_rows(const input_file& file, sparse_matrix& matrix)
{
    std::vector<std::pair<std::uint32_t, float>> entries;
    std::uint64_t kept = 0;
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        entries.clear();
        matrix.for_each_in_row(
            row, [&](std::uint32_t column, float value) { entries.emplace_back(column, value); });
        std::ranges::sort(entries);
        matrix.offsets[row] = kept;
        for (const auto& [column, value] : entries) {
            if (kept == matrix.offsets[row] || matrix.indices[kept - 1] != column) {
                matrix.indices[kept] = column;
                matrix.values[kept++] = value;
            } else if (!std::isfinite(matrix.values[kept - 1] += value)) {
                file.fail("repeated entries of row " + std::to_string(row + 1) +
                          " add up to more than 3.4e38; scale them down");
            }
        }
    }
    matrix.offsets.back() = kept;
    matrix.indices.resize(kept);
    matrix.values.resize(kept);
}

} // namespace

stored_matrix parse_stored_matrix(const input_file& file, unsigned threads, bool as_weights)
{
    stored_matrix matrix;
    std::string_view text = file.bytes;
    const bool coordinates = parse_banner(file, take_line(text), matrix);

    std::string_view sizes = take_data_line(text);
    if (std::string_view words = sizes;
        coordinates && (take_word(words), take_word(words), words.empty()))
        file.fail_at(sizes.data(), "the size line, with the numbers of rows, columns and entries, "
                                   "is missing; add it, or pass --format edges");
    matrix.rows = declared_size(file, take_word(sizes), "rows", limits::unlisted_vertices);
    matrix.columns = declared_size(file, take_word(sizes), "columns", limits::unlisted_features);
    if (matrix.mirror != 0 && matrix.rows != matrix.columns)
        file.fail_at(sizes.data(), "a symmetric matrix must be square; mend the header");
    std::size_t promised = matrix.rows * matrix.columns;
    if (coordinates)
        promised = declared_size(file, take_word(sizes), "entries", limits::vertices);
    else if (matrix.mirror != 0)
        promised = (matrix.mirror > 0 ? promised + matrix.rows : promised - matrix.rows) / 2;

    matrix.parts = parse_in_parts(text, threads, [&](std::string_view part) {
        return parse_entries(file, part, matrix, coordinates, as_weights);
    });
    std::size_t found = 0;
    for (const auto& part : matrix.parts)
        found += part.size();
    if (found != promised)
        file.fail_at(sizes.data(), "the header promises " + counted(promised, "entry", "entries") +
                                       ", but the file holds " + std::to_string(found) +
                                       "; copy it again, or mend the header");
    if (!coordinates)
        place_array_entries(matrix);
    return matrix;
}

} // namespace bgl_wcgcn::io::detail

namespace bgl_wcgcn::io {

bool is_matrix_market(const input_file& file)
{
    return lower_case(std::string_view(file.bytes).substr(0, 14)) == "%%matrixmarket";
}

sparse_matrix parse_matrix_market(const input_file& file, const read_options& options)
{
    const detail::stored_matrix stored = detail::parse_stored_matrix(file, options.threads, false);
    const bgl_wcgcn::detail::engine_scope scope(options.threads);
    sparse_matrix matrix = bgl_wcgcn::detail::group_by_row(
        {stored.rows, stored.columns, stored.parts.size() * stored.parts.front().size()},
        stored.parts.size(), [&](std::size_t part, auto& visit) {
            for (const auto& [row, column, value] : stored.parts[part]) {
                if (value != 0)
                    visit(row, column, value);
                if (value != 0 && stored.mirror != 0 && row != column)
                    visit(column, row, stored.mirror * value);
            }
        });
    const bgl_wcgcn::detail::float_mode_scope callers(scope.callers_float_mode());
    if (!detail::has_rising_rows(matrix))
        detail::sort_and_merge_rows(file, matrix);
    return matrix;
}

} // namespace bgl_wcgcn::io
