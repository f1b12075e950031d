// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/tables/column_reader.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace bgl_wcgcn::io {
namespace {

constexpr const char* mend_a_column = ", or name the column in --categorical or --ignore-columns";

/// A reader for each column that holds features, by the column's position.
std::map<std::size_t, detail::column_reader>
choose_columns(const table& rows, const feature_choice& choice, std::optional<std::size_t> time)
{
    const auto positions = [&](const std::vector<std::string>& names) {
        std::set<std::size_t> found;
        for (const std::string& name : names)
            found.insert(rows.column(name));
        return found;
    };
    const std::set<std::size_t> chosen = positions(choice.columns);
    const std::set<std::size_t> categorical = positions(choice.categorical);
    std::set<std::size_t> ignored = positions(choice.ignored);
    ignored.insert({rows.id_column(), time.value_or(rows.width())});
    if (extension_of(rows.file().name) == "content")
        ignored.insert(rows.width() - 1);
    if (!rows.header().empty() && rows.header().front().empty()) // Row numbers.
        ignored.insert(0);

    std::map<std::size_t, detail::column_reader> readers;
    for (std::size_t i = 0; i < rows.width(); ++i) {
        if (!ignored.contains(i) && (chosen.empty() || chosen.contains(i)))
            readers.try_emplace(i, rows.name(i), categorical.contains(i));
    }
    if (readers.empty())
        rows.file().fail("has no column of features beside the ids; add one");
    return readers;
}

void check_feature_id(const table& rows, const table_row& row, std::string_view id,
                      const vertex_ids& vertices)
{
    if (id.empty())
        rows.fail(row, "the id is empty; fill it in, or remove the row if it is units or a total");
    const std::string word = lower_case(id);
    if ((word == "total" || word == "totals" || word == "grand total" || word == "sum") &&
        !vertices.find(id))
        rows.fail(row, in_quotes(id) +
                           " is not in the graph, and looks like a row of totals; remove it");
}

/// So that their order in the file does not change a result. `x2` comes before `x10`.
void sort_columns(feature_table& features)
{
    std::ranges::stable_sort(features.columns, {}, [](const feature_column& column) {
        return std::pair(column.name.size(), fold_case(column.name));
    });
}

} // namespace

feature_table parse_feature_table(const input_file& file, const vertex_ids& vertices,
                                  const feature_choice& choice, const read_options& options)
{
    const table rows(file, options, &vertices);
    if (rows.width() == 0)
        file.fail("is empty; give an id and its features on each row");
    const std::size_t ids = rows.id_column();
    const auto time = choice.timed ? rows.find(column_role::time) : std::nullopt;
    auto readers = choose_columns(rows, choice, time);

    feature_table features;
    detail::text_pool seen;
    std::map<std::size_t, std::pair<const char*, std::string>> first_bad_cells;
    bool any_vertex = false;
    rows.for_each_row([&](const table_row& row) {
        const std::string id(row[ids]);
        check_feature_id(rows, row, id, vertices);
        if (seen.number(time ? id + '\n' + features.times.emplace_back(row[*time]) : id) !=
            features.ids.size())
            rows.fail(row, "the id " + in_quotes(id) +
                               " has a row already; keep one, and put the ids in the first column");
        features.ids.push_back(id);
        any_vertex = any_vertex || vertices.find(id);
        for (auto& [column, reader] : readers) {
            if (reader.add(row[column], rows.number(row[column])))
                first_bad_cells[column] = {row.position, std::string(row[column])};
        }
    });
    if (!any_vertex)
        file.fail("none of its ids is in the graph; put the vertices' ids in the first column");
    for (const auto& [column, bad] : first_bad_cells) {
        if (readers.at(column).is_spoilt())
            file.fail_at(bad.first, "in " + in_quotes(rows.name(column)) + ", " +
                                        rows.why_not_a_number(bad.second) + mend_a_column);
    }

    if (std::ranges::any_of(readers, [](auto& entry) { return entry.second.is_categorical(); })) {
        std::size_t number = 0;
        rows.for_each_row([&](const table_row& row) {
            for (auto& [column, reader] : readers) {
                if (reader.is_categorical())
                    reader.add_category(number, row[column]);
            }
            ++number;
        });
    }
    for (auto& [column, reader] : readers)
        std::move(reader).finish(features, !choice.columns.empty());
    sort_columns(features);
    return features;
}

feature_table features_from_attributes(const graph_file& graph, const feature_choice& choice)
{
    feature_table features;
    for (std::size_t vertex = 0; vertex < graph.ids.size(); ++vertex)
        features.ids.push_back(graph.ids[vertex]);
    for (const std::string& name : choice.columns) {
        const vertex_attribute& attribute = graph.attribute(name);
        std::vector<std::string_view> cells(graph.ids.size());
        for (const auto& [vertex, value] : attribute.values)
            cells[vertex] = value;

        detail::column_reader reader(attribute.name,
                                     std::ranges::any_of(choice.categorical, [&](auto& other) {
                                         return &graph.attribute(other) == &attribute;
                                     }));
        std::size_t first_bad = 0;
        for (std::size_t vertex = 0; vertex < cells.size(); ++vertex) {
            if (reader.add(cells[vertex], to_number<double>(cells[vertex])))
                first_bad = vertex;
        }
        if (reader.is_spoilt())
            throw input_error(graph.name + ": the " + in_quotes(attribute.name) + " of vertex " +
                              in_quotes(graph.ids[first_bad]) + " is " +
                              in_quotes(cells[first_bad]) +
                              ", among numbers; mend it, or name the attribute in --categorical");
        for (std::size_t vertex = 0; reader.is_categorical() && vertex < cells.size(); ++vertex)
            reader.add_category(vertex, cells[vertex]);
        std::move(reader).finish(features, true);
    }
    sort_columns(features);
    return features;
}

} // namespace bgl_wcgcn::io
