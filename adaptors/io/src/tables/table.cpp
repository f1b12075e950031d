// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/format_names.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/dialect.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <set>

namespace bgl_wcgcn::io {

table::table(const input_file& file, const read_options& options, const vertex_ids* vertices)
    : file_(&file), vertices_(vertices), id_name_(options.id_column), comments_(options.comments),
      decimal_comma_(options.decimal_comma), guards_formulas_(extension_of(file.name) == "csv"),
      body_(file.bytes)
{
    if (const std::string_view format = format_of_extension(extension_of(file.name));
        vertices != nullptr && !format.empty())
        file.fail("the " + std::string(format) +
                  " format is not read as a table of vertices; export a CSV file");
    detail::dialect form = detail::find_dialect(body_);
    separator_ = form.separator;
    width_ = form.width;
    sample_ = std::move(form.sample);
    for (const table_row& row : sample_) {
        if (row.fault != nullptr)
            fail(row, row.fault);
    }
    if (sample_.empty())
        return;

    // A separator at the end of every row makes no column, unless it is an empty second one.
    std::size_t used = std::min<std::size_t>(width_, 2);
    for (const table_row& row : sample_)
        used = std::max(used, std::min(row.used(), width_));
    width_ = used;

    find_header(options.header);
    std::erase_if(sample_, [&](const table_row& row) {
        return row.position < body_.data() || row.size() < width_;
    });
    if (!decimal_comma_)
        find_decimal_mark();

    // A header that is narrower than its rows is the cause of whatever else would be refused.
    table_row first;
    std::string_view rest = body_;
    take_row(rest, first);
}

void table::find_decimal_mark()
{
    for (const table_row& row : sample_) {
        for (const std::string_view cell : row.cells) {
            if (detail::decimal_comma_number(cell) && !detail::may_group_thousands(cell, ','))
                decimal_comma_ = true;
            else if (!decimal_comma_ && cell.find('.') != std::string_view::npos &&
                     to_number<double>(cell) && !detail::may_group_thousands(cell, '.'))
                decimal_comma_ = false;
        }
    }
}

std::optional<std::size_t> table::find(column_role role) const
{
    std::optional<std::size_t> found;
    std::vector<std::string> rivals;
    for (const bool plainest : {true, false}) {
        for (std::size_t i = 0; i < header_.size(); ++i) {
            if (plainest ? lower_case(header_[i]) == name_of(role) : role_of(header_[i]) == role) {
                found = i;
                rivals.push_back(header_[i]);
            }
        }
        if (rivals.size() > 1)
            file_->fail("each of the columns " + in_quotes(rivals) + " may be the " +
                        std::string(name_of(role)) + "; give that name to one of them alone");
        if (found)
            break;
    }
    return found;
}

std::optional<std::size_t> table::find(std::string_view name) const
{
    const auto named = std::ranges::find(header_, fold_case(trimmed(name)), fold_case);
    if (named != header_.end())
        return static_cast<std::size_t>(named - header_.begin());
    name.remove_prefix(name.starts_with("column ") ? 7 : 0);
    const auto number = plain_number(name);
    return number && *number >= 1 && *number <= width_ ? std::optional<std::size_t>(*number - 1)
                                                       : std::nullopt;
}

std::size_t table::column(std::string_view name) const
{
    if (const auto found = find(name))
        return *found;
    file_->fail("no column is named " + in_quotes(name) + "; choose from " +
                (header_.empty() ? "1 to " + std::to_string(width_) : in_quotes(header_)));
}

std::size_t table::id_column() const
{
    if (const auto told = id_name_.empty() ? std::nullopt : find(id_name_))
        return *told;
    const auto merit = [&](std::size_t column) {
        const auto known = std::ranges::count_if(sample_, [&](const table_row& row) {
            return vertices_ != nullptr && vertices_->find(row[column]);
        });
        return std::pair(known, role_of(header_[column]) == column_role::vertex);
    };
    std::size_t best = 0;
    for (std::size_t column = 1; column < header_.size(); ++column) {
        const bool candidate =
            role_of(header_[column]) == column_role::vertex ||
            (column == 1 && width_ == 2 && role_of(header_[0]) == column_role::community);
        // An unnamed first column beside a named id is the row number that pandas and R write.
        if (candidate &&
            (header_[best].empty() ? merit(column).first != 0 : merit(column) > merit(best)))
            best = column;
    }
    if (header_.empty() || vertices_ == nullptr)
        return best;
    const bool may_be_row_numbers = best == 0 && width_ > 2 && numbers_its_rows();
    if (!may_be_row_numbers && 2 * merit(best).first >= std::ssize(sample_))
        return best;
    return column_of_vertices(may_be_row_numbers).value_or(best);
}

/// Whether the first column counts up, under no name or one that pandas and R give a row number.
bool table::numbers_its_rows() const
{
    constexpr std::string_view names[]{"", "row", "index", "unnamed: 0", "x", "...1"};
    if (sample_.empty() || std::ranges::count(names, lower_case(header_[0])) == 0)
        return false;
    std::size_t next = sample_.front()[0] == "0" ? 0 : 1;
    return std::ranges::all_of(
        sample_, [&](const table_row& row) { return row[0] == std::to_string(next++); });
}

/// The one column, of whatever name, that has another vertex in each of the first rows.
std::optional<std::size_t> table::column_of_vertices(bool beside_row_numbers) const
{
    std::vector<std::size_t> found;
    for (std::size_t column = beside_row_numbers ? 1 : 0; column < width_; ++column) {
        std::set<std::optional<std::uint32_t>> seen{std::nullopt};
        if (role_of(header_[column]) != column_role::community && !header_[column].empty() &&
            std::ranges::all_of(sample_, [&](const table_row& row) {
                return seen.insert(vertices_->find(row[column])).second;
            }))
            found.push_back(column);
    }
    const auto is_plain = [&](std::size_t column) { return !names_an_id(header_[column]); };
    if (!std::ranges::all_of(found, is_plain))
        std::erase_if(found, is_plain);
    // A few small numbers may be vertices by chance.
    constexpr std::size_t telling_rows = 20;
    const bool are_few = sample_.size() < telling_rows && sample_.size() != vertices_->size();
    if (found.size() > 1 ||
        (found.size() == 1 && is_plain(found[0]) && plain_number(sample_.front()[found[0]]) &&
         (are_few || beside_row_numbers)))
        file_->fail("the ids may be in the column " + in_quotes(header_[found.back()]) +
                    "; name theirs with --id-column");
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::string table::name(std::size_t column) const
{
    return header_.empty() || header_[column].empty() ? "column " + std::to_string(column + 1)
                                                      : header_[column];
}

bool table::is_comment(std::string_view line) const
{
    table_row row;
    std::string_view text = line;
    row.take(text, separator_);
    if (row.size() < width_ || row.used() > width_)
        return true;
    if (comments_ == false || (vertices_ != nullptr && vertices_->find(row[0])))
        return false;
    if (row[0].size() < 2 ? separator_ == ' ' : is_blank(row[0][1]))
        return true;
    if (!comments_)
        file_->fail_at(line.data(), in_quotes(line) + " may be a comment or a row; pass "
                                                      "--comments or --no-comments");
    return *comments_;
}

bool table::take_row(std::string_view& rest, table_row& row) const
{
    while (!rest.empty()) {
        if (!is_digit(rest.front()) && detail::starts_as_comment(rest)) {
            if (std::string_view after = rest; is_comment(take_line(after))) {
                rest = after;
                continue;
            }
        }
        row.take(rest, separator_);
        if (row.fault != nullptr)
            fail(row, row.fault);
        const std::size_t used = row.used();
        if (used == 0)
            continue;
        if (row.size() < width_ || used > width_) {
            std::string_view text(row.position, rest.data());
            fail(row, in_quotes(take_line(text)) + " has " + counted(used, "cell") +
                          " where the table has " + std::to_string(width_) +
                          "; mend the row, or start it with '# ' if it is a title or a note");
        }
        row.cells.resize(width_);
        if (guards_formulas_) {
            for (std::string_view& cell : row.cells)
                cell.remove_prefix(cell.starts_with('\'') && is_formula(cell) ? 1 : 0);
        }
        return true;
    }
    return false;
}

std::optional<double> table::number(std::string_view cell) const
{
    // Where semicolons separate, points often group thousands.
    if (const auto value = to_number<double>(cell))
        return decimal_comma_.value_or(separator_ == ';') && detail::may_group_thousands(cell, '.')
                   ? std::nullopt
                   : value;
    if (decimal_comma_ != true && detail::may_group_thousands(cell, ','))
        return std::nullopt;
    return detail::decimal_comma_number(cell);
}

std::string table::why_not_a_number(std::string_view cell) const
{
    if (!detail::is_numeric(cell))
        return in_quotes(cell) + " is not a finite number; write it like 1234.5";
    return in_quotes(cell) + " may have a decimal mark or a thousands separator; remove the " +
           (decimal_comma_                             ? "separator, or use one decimal mark"
            : cell.find(',') != std::string_view::npos ? "separator, or pass --decimal-comma"
                                                       : "separator, or pass --no-decimal-comma");
}

void table::fail(const table_row& row, const std::string& cause) const
{
    file_->fail_at(row.position, cause);
}

void table::refuse_stranger(const table_row& row, std::string_view id) const
{
    fail(row,
         "the id " + in_quotes(id) + " is not in the graph" +
             (vertices_->size() == 0 ? "" : ", whose ids are like " + in_quotes((*vertices_)[0])) +
             "; spell it as the graph does, or remove the row");
}

} // namespace bgl_wcgcn::io
