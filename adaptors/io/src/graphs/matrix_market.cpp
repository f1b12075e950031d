// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/matrix_market.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/number_pair.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/parts.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/text_blocks.hpp>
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

/// Stops at a line that is not plainly a pair of coordinates, with any value a sound one.
void add_plain_entries(std::string_view& text, const stored_matrix& matrix, bool as_weights,
                       std::vector<matrix_entry>& entries)
{
    for (std::string_view rest = text;; text = rest) {
        const auto [row, column] =
            take_number_pair(rest, ' ', matrix.pattern ? '\n' : ' ').value_or(std::pair(0, 0));
        if (row == 0 || row > matrix.rows || column == 0 || column > matrix.columns)
            return;
        const auto value = matrix.pattern ? 1 : to_number<double>(take_line(rest));
        if (!value || !fits_float(*value) || (as_weights && *value < 1e-30))
            return;
        entries.push_back({row - 1, column - 1, static_cast<float>(*value)});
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
        if (coordinates)
            add_plain_entries(text, matrix, as_weights, entries);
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

/// Takes a file a block of lines at a time.
class matrix_parser {
public:
    matrix_parser(unsigned threads, bool as_weights) : threads_(threads), as_weights_(as_weights) {}

    void add(const input_file& block)
    {
        std::string_view text = block.bytes;
        bytes_ += text.size();
        if (!std::exchange(has_banner_, true))
            coordinates_ = parse_banner(block, take_line(text), matrix);
        if (!has_sizes_)
            take_sizes(block, take_data_line(text));
        for (auto& part : parse_in_parts(text, threads_, [&](std::string_view lines) {
                 return parse_entries(block, lines, matrix, coordinates_, as_weights_);
             })) {
            found_ += part.size();
            if (found_ > promised_)
                continue;
            if (!coordinates_)
                place_array_entries(part);
            matrix.parts.push_back(std::move(part));
        }
    }

    /// Whether floats in every place take less room than the entries will. The header's word for
    /// that counts only once enough of them have come.
    bool is_dense() const
    {
        const std::size_t places = matrix.rows * matrix.columns;
        return 4 * promised_ > places && 16 * found_ > places;
    }

    /// What a file may declare depends on its length, which is known only at its end.
    void check_sizes() const
    {
        if (!has_sizes_)
            size_line_.fail("ends before the size line; copy it again");
        std::string_view sizes = size_line_.bytes;
        const std::size_t other_bytes = bytes_ - sizes.size();
        declared_size(size_line_, take_word(sizes), "rows",
                      limits::unlisted_vertices + other_bytes);
        declared_size(size_line_, take_word(sizes), "columns",
                      limits::unlisted_features + other_bytes);
        if (found_ != promised_)
            size_line_.fail_at(size_line_.bytes.data(),
                               "the header promises " + counted(promised_, "entry", "entries") +
                                   ", but the file holds " + std::to_string(found_) +
                                   "; copy it again, or mend the header");
    }

    stored_matrix matrix;

private:
    void take_sizes(const input_file& file, std::string_view sizes)
    {
        size_line_ = {file.name, std::string(sizes), file.line_of(sizes.data()) - 1};
        if (sizes.empty())
            return;
        has_sizes_ = true;
        if (std::string_view words = sizes;
            coordinates_ && (take_word(words), take_word(words), words.empty()))
            file.fail_at(sizes.data(),
                         "the size line, with the numbers of rows, columns and entries, "
                         "is missing; add it, or pass --format edges");
        matrix.rows = declared_size(file, take_word(sizes), "rows", limits::vertices);
        matrix.columns = declared_size(file, take_word(sizes), "columns", limits::vertices);
        if (matrix.mirror != 0 && matrix.rows != matrix.columns)
            file.fail_at(sizes.data(), "a symmetric matrix must be square; mend the header");
        promised_ = matrix.rows * matrix.columns;
        if (coordinates_)
            promised_ = declared_size(file, take_word(sizes), "entries", limits::vertices);
        else if (matrix.mirror != 0)
            promised_ = (matrix.mirror > 0 ? promised_ + matrix.rows : promised_ - matrix.rows) / 2;
        row_ = top_of(0);
    }

    /// An array is stored by columns, and from the diagonal down if it is symmetric.
    std::uint32_t top_of(std::uint32_t column) const
    {
        return matrix.mirror == 0 ? 0 : column + (matrix.mirror < 0 ? 1 : 0);
    }

    void place_array_entries(std::span<matrix_entry> entries)
    {
        for (matrix_entry& entry : entries) {
            entry.row = row_;
            entry.column = column_;
            if (++row_ == matrix.rows)
                row_ = top_of(++column_);
        }
    }

    unsigned threads_;
    bool as_weights_;
    input_file size_line_; ///< For a message, once its block has gone.
    bool has_banner_ = false;
    bool has_sizes_ = false;
    bool coordinates_ = false;
    std::size_t bytes_ = 0;
    std::size_t promised_ = 0;
    std::size_t found_ = 0;
    std::uint32_t row_ = 0; ///< Of an array's next entry.
    std::uint32_t column_ = 0;
};

/// Calls `visit(row, column, value)` for what one part puts in the matrix, mirror images included.
template <class Visit>
void for_each_entry(const stored_matrix& stored, std::size_t part, Visit&& visit)
{
    for (const auto& [row, column, value] : stored.parts[part]) {
        if (value != 0)
            visit(row, column, value);
        if (value != 0 && stored.mirror != 0 && row != column)
            visit(column, row, stored.mirror * value);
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
void sort_and_merge_rows(const std::string& name, sparse_matrix& matrix)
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
                throw input_error(name + ": repeated entries of row " + std::to_string(row + 1) +
                                  " add up to more than 3.4e38; scale them down");
            }
        }
    }
    matrix.offsets.back() = kept;
    matrix.indices.resize(kept);
    matrix.values.resize(kept);
}

sparse_matrix in_rows(const stored_matrix& stored, const std::string& name, unsigned threads)
{
    const bgl_wcgcn::detail::engine_scope scope(threads);
    std::size_t entries = 0;
    for (const auto& part : stored.parts)
        entries += part.size();
    sparse_matrix matrix = bgl_wcgcn::detail::group_by_row(
        {stored.rows, stored.columns, entries}, stored.parts.size(),
        [&](std::size_t part, auto& visit) { for_each_entry(stored, part, visit); });
    const bgl_wcgcn::detail::float_mode_scope callers(scope.callers_float_mode());
    if (!has_rising_rows(matrix))
        sort_and_merge_rows(name, matrix);
    return matrix;
}

void move_entries(stored_matrix& stored, std::vector<float>& numbers)
{
    if (numbers.empty())
        bgl_wcgcn::detail::resize_prepared(numbers, stored.rows * stored.columns);
    for (std::size_t part = 0; part < stored.parts.size(); ++part)
        for_each_entry(stored, part, [&](std::size_t row, std::size_t column, float value) {
            numbers[row * stored.columns + column] += value;
        });
    stored.parts.clear();
}

} // namespace

stored_matrix parse_stored_matrix(const input_file& file, unsigned threads, bool as_weights)
{
    matrix_parser parser(threads, as_weights);
    parser.add(file);
    parser.check_sizes();
    return std::move(parser.matrix);
}

} // namespace bgl_wcgcn::io::detail

namespace bgl_wcgcn::io {

bool is_matrix_market(const input_file& file)
{
    return lower_case(std::string_view(file.bytes).substr(0, 14)) == "%%matrixmarket";
}

sparse_matrix parse_matrix_market(const input_file& file, const read_options& options)
{
    return detail::in_rows(detail::parse_stored_matrix(file, options.threads, false), file.name,
                           options.threads);
}

compact_matrix read_matrix_market(const std::filesystem::path& path, const read_options& options)
{
    const bgl_wcgcn::detail::engine_scope scope(options.threads);
    const bgl_wcgcn::detail::float_mode_scope callers(scope.callers_float_mode());
    detail::matrix_parser parser(options.threads, false);
    detail::stored_matrix& stored = parser.matrix;
    const auto numbers = std::make_shared<std::vector<float>>();
    detail::for_each_text_block(path, options.encoding, [&](const input_file& block) {
        parser.add(block);
        if (parser.is_dense())
            detail::move_entries(stored, *numbers);
        return true;
    });
    parser.check_sizes();
    if (!parser.is_dense())
        return detail::in_rows(stored, path.string(), options.threads);
    if (auto dense =
            compact_matrix::of(dense_view<float>{numbers->data(), stored.rows, stored.columns},
                               numbers, options.threads))
        return std::move(*dense);
    throw input_error(path.string() +
                      ": repeated entries add up to more than 3.4e38; scale them down");
}

} // namespace bgl_wcgcn::io
