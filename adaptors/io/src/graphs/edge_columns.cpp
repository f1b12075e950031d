// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/edge_columns.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/dialect.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>

namespace bgl_wcgcn::io::detail {
namespace {

[[noreturn]] void ask_for_columns(const table& rows, const std::string& cause, bool needs_time)
{
    const std::string message = cause +
                                "; name the columns in order, as in --columns source,target," +
                                (needs_time ? "time" : "weight") + " (skip leaves one out)";
    if (rows.sample().empty())
        rows.file().fail(message);
    rows.fail(rows.sample().front(), message);
}

edge_columns columns_as_told(const table& rows, const std::vector<column_role>& roles)
{
    const auto find = [&](column_role role) -> std::optional<std::size_t> {
        const auto found = std::ranges::find(roles, role);
        if (found == roles.end())
            return std::nullopt;
        return static_cast<std::size_t>(found - roles.begin());
    };
    const auto source = find(column_role::source);
    const auto target = find(column_role::target);
    if (!source || !target)
        throw std::invalid_argument("an edge list's columns must include source and target");
    if (roles.size() > rows.width())
        rows.file().fail("has " + counted(rows.width(), "column") + ", but --columns names " +
                         std::to_string(roles.size()) + "; name those that it has");
    return {*source, *target, find(column_role::weight), find(column_role::time)};
}

edge_columns columns_by_name(const table& rows, const read_options& options, bool needs_time)
{
    edge_columns columns;
    if (!options.weight.empty())
        columns.weight = rows.column(options.weight);
    else if (!options.unweighted)
        columns.weight = rows.find(column_role::weight);
    if (needs_time)
        columns.time = rows.find(column_role::time);

    const auto source = rows.find(column_role::source);
    const auto target = rows.find(column_role::target);
    std::vector<std::size_t> ends;
    if (source && target)
        ends = {*source, *target};
    for (std::size_t i = 0; i < rows.width() && !(source && target); ++i) {
        const column_role role = role_of(rows.header()[i]);
        if (i != columns.weight && role != column_role::weight && role != column_role::time &&
            !rows.header()[i].empty())
            ends.push_back(i);
    }
    if (ends.size() != 2)
        ask_for_columns(rows,
                        "the header " + in_quotes(rows.header()) +
                            " does not say which columns are the source and the target",
                        needs_time);
    columns.source = ends[0];
    columns.target = ends[1];
    return columns;
}

edge_columns columns_by_position(const table& rows, const read_options& options, bool needs_time)
{
    edge_columns columns;
    if (rows.width() == 2 || rows.sample().empty())
        return columns;
    if (rows.width() > 3)
        ask_for_columns(rows, "the " + std::to_string(rows.width()) + " columns have no names",
                        needs_time);
    const auto third_is = [&](auto test) {
        return std::ranges::any_of(rows.sample(),
                                   [&](const table_row& row) { return test(row[2]); });
    };
    if (third_is([](std::string_view cell) { return cell.starts_with('{'); })) {
        columns.weight = 2;
        columns.weight_is_in_braces = true;
    } else if (third_is(is_numeric)) {
        columns.weight = 2;
        columns.weight_is_presumed = options.weight.empty();
    } else if (needs_time) {
        columns.time = 2;
    } else {
        ask_for_columns(rows, "the third column has no name and holds no weights", needs_time);
    }
    return columns;
}

} // namespace

edge_columns find_edge_columns(const table& rows, const read_options& options, bool needs_time)
{
    edge_columns columns = !options.columns.empty() ? columns_as_told(rows, options.columns)
                           : !rows.header().empty() && rows.header().front() != "0"
                               ? columns_by_name(rows, options, needs_time)
                               : columns_by_position(rows, options, needs_time);
    if (!options.weight.empty() && !columns.weight_is_in_braces) {
        columns.weight = rows.column(options.weight);
        if (columns.weight == columns.source || columns.weight == columns.target)
            ask_for_columns(rows, "--weight names a column of ids", needs_time);
    }
    if (options.unweighted && !columns.weight_is_presumed)
        columns.weight.reset();
    if (needs_time && !columns.time)
        ask_for_columns(rows, "no column is named time", needs_time);
    return columns;
}

std::string describe(const table& rows, const edge_columns& columns)
{
    std::string text;
    std::vector<std::string> unused;
    for (std::size_t i = 0; i < rows.width(); ++i) {
        const column_role role = i == columns.source   ? column_role::source
                                 : i == columns.target ? column_role::target
                                 : i == columns.weight ? column_role::weight
                                 : i == columns.time   ? column_role::time
                                                       : column_role::other;
        if (role == column_role::other) {
            unused.push_back(rows.name(i));
            continue;
        }
        text.append(text.empty() ? "" : ", ").append(name_of(role));
        if (!rows.header().empty() && lower_case(rows.name(i)) != name_of(role))
            text += " from " + in_quotes(rows.name(i));
    }
    return (rows.header().empty() ? "edge list (" : "edge list with a header (") + text +
           (unused.empty() ? "" : "; " + in_quotes(unused) + " unused") + ')';
}

} // namespace bgl_wcgcn::io::detail
