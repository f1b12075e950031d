// SPDX-License-Identifier: BSL-1.0

#include "input/names.hpp"

#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/column_names.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

/// The column of that name or, if none is asked for, the only one or one that is called a name.
const io::vertex_attribute* find_names(const std::vector<io::vertex_attribute>& columns,
                                       const std::string& asked)
{
    for (const io::vertex_attribute& column : columns) {
        const std::string name = io::fold_case(column.name);
        if (asked.empty() ? columns.size() == 1 || name.ends_with("name") || name == "label" ||
                                name == "title"
                          : name == io::fold_case(asked))
            return &column;
    }
    return nullptr;
}

std::vector<std::string> lines_of(const io::input_file& file)
{
    std::vector<std::string> lines;
    for (std::string_view rest = file.bytes; !rest.empty();)
        lines.emplace_back(io::trimmed(io::take_line(rest)));
    while (!lines.empty() && lines.back().empty())
        lines.pop_back();
    return lines;
}

/// The place in a list of names of each column that has only a number, or nothing for any other.
std::vector<std::optional<std::size_t>> numbers_of(const io::column_encoding& column)
{
    std::vector<std::optional<std::size_t>> numbers(column.width);
    for (std::size_t i = 0; i < column.width; ++i) {
        if (column.kind == io::column_kind::matrix)
            numbers[i] = i;
        else if (column.kind == io::column_kind::counts)
            numbers[i] = io::plain_number(column.categories[i]);
    }
    return numbers;
}

} // namespace

option_group name_options()
{
    return {"Names",
            {{"names", "FILE", "a table of ids and the names to show for them", file_use::read},
             {"name-column", "NAME",
              "the column of names: in that table, or else in the features or among the graph's "
              "attributes"},
             {"feature-names", "FILE", "a name a line for the features that have only numbers",
              file_use::read}}};
}

std::vector<std::string> read_vertex_names(session& run, const io::graph_file& graph,
                                           const std::vector<std::string>& feature_tables)
{
    const arguments& args = run.args();
    if (!args.has("names") && !args.has("name-column"))
        return {};
    const io::read_options options = read_reading_options(run);
    std::vector<io::vertex_attribute> columns =
        args.has("names") ? std::vector<io::vertex_attribute>() : graph.attributes;
    for (const std::string& path : args.has("names") ? args.all("names") : feature_tables)
        std::ranges::move(
            io::parse_attributes(io::read_text_file(path, options.encoding), graph.ids, options),
            std::back_inserter(columns));

    const io::vertex_attribute* found = find_names(columns, args.text("name-column"));
    if (found == nullptr || found->values.empty()) {
        std::vector<std::string> choices;
        std::ranges::transform(columns, std::back_inserter(choices), &io::vertex_attribute::name);
        throw io::input_error(
            args.text("names", graph.name) +
            ": no column names the graph's vertices; choose --name-column from " +
            (choices.empty() ? "a table given as --names" : io::in_quotes(choices)));
    }
    std::vector<std::string> names(graph.ids.size());
    for (const auto& [v, name] : found->values)
        names[v] = name;
    return names;
}

std::vector<std::string> read_feature_names(session& run, const feature_encodings& encodings)
{
    std::vector<std::string> names;
    std::vector<std::optional<std::size_t>> numbers;
    for (const io::feature_encoding& encoding : encodings) {
        for (const io::column_encoding& column : encoding) {
            std::ranges::move(io::encoded_names(io::feature_encoding{column}),
                              std::back_inserter(names));
            std::ranges::move(numbers_of(column), std::back_inserter(numbers));
            names.resize(numbers.size());
        }
    }
    if (!run.args().has("feature-names"))
        return names;

    const io::input_file file =
        io::read_text_file(run.args().text("feature-names"), read_reading_options(run).encoding);
    const std::vector<std::string> lines = lines_of(file);
    const auto highest = numbers.empty() ? std::nullopt : std::ranges::max(numbers);
    if (!highest)
        file.fail("no feature is known by a number alone; drop --feature-names");
    // A list that is one too long or too short would put every name on its neighbour.
    const bool has_zero = std::ranges::count(numbers, std::size_t{0}) != 0;
    const std::size_t first = !has_zero && lines.size() == *highest ? 1 : 0;
    if (lines.size() + first != *highest + 1)
        file.fail("has " + io::counted(lines.size(), "line") + ", but there are " +
                  std::to_string(*highest + (has_zero ? 1 : 0)) +
                  " numbered features; give each a line, with no header");
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (numbers[column])
            names[column] = lines[*numbers[column] - first];
    }
    return names;
}

} // namespace wcgcn
