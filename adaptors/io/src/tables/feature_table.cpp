// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/column_reader.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/counts.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/dialect.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/feature_blocks.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/row_batches.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace bgl_wcgcn::io {
namespace {

namespace engine = bgl_wcgcn::detail;

constexpr const char* mend_a_column = ", or name the column in --categorical or --ignore-columns";

using column_readers = std::map<std::size_t, detail::column_reader>; ///< By position.

column_readers columns_as_encoded(const table& rows, const feature_encoding& encoding)
{
    column_readers readers;
    for (const column_encoding& each : encoding) {
        auto place = rows.find(each.name);
        if (!place || each.kind > column_kind::words)
            rows.file().fail("lacks the column " + in_quotes(each.name) +
                             ", which was learned from; add it, or learn again without");
        while (readers.contains(*place) && *place + 1 < rows.width()) // Two had one name.
            ++*place;
        readers.try_emplace(*place, rows.name(*place), each.kind, rows.file().name);
    }
    return readers;
}

column_readers choose_columns(const table& rows, const feature_choice& choice,
                              std::optional<std::size_t> time, std::vector<std::string>& unmet)
{
    if (choice.encoding != nullptr)
        return columns_as_encoded(rows, *choice.encoding);
    const auto positions = [&](const std::vector<std::string>& names) {
        std::set<std::size_t> found;
        for (const std::string& name : names) {
            if (choice.lenient && !rows.find(name))
                unmet.push_back(name);
            else
                found.insert(rows.column(name));
        }
        return found;
    };
    const std::set<std::size_t> chosen = positions(choice.columns);
    const std::set<std::size_t> categorical = positions(choice.categorical);
    const std::set<std::size_t> text = positions(choice.text);
    std::set<std::size_t> ignored = positions(choice.ignored);
    ignored.insert({rows.id_column(), time.value_or(rows.width())});
    if (extension_of(rows.file().name) == "content")
        ignored.insert(rows.width() - 1);
    if (!rows.header().empty() && rows.header().front().empty()) // Row numbers.
        ignored.insert(0);

    column_readers readers;
    for (std::size_t i = 0; i < rows.width(); ++i) {
        const auto told = text.contains(i)          ? std::optional(column_kind::words)
                          : categorical.contains(i) ? std::optional(column_kind::category)
                                                    : std::nullopt;
        if (!ignored.contains(i) && (chosen.empty() || chosen.contains(i)))
            readers.try_emplace(i, rows.name(i), told, rows.file().name);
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

/// The first column of a table that has no ids passes for a few.
void check_ids_fit(const input_file& file, const feature_table& features,
                   const vertex_ids& vertices)
{
    const auto known = static_cast<std::size_t>(std::ranges::count_if(
        features.ids, [&](const std::string& id) { return vertices.find(id).has_value(); }));
    if (known == 0 || 2 * known < std::min(features.ids.size(), vertices.size()))
        file.fail(
            (known == 0 ? "none of its ids is"
                        : "only " + std::to_string(known) + " of its " +
                              counted(features.ids.size(), "id") + (known == 1 ? " is" : " are")) +
            " in the graph; give it a column of the vertices' ids, spelled as the graph has them");
}

bool has_repeated_ids(const table& rows)
{
    detail::text_pool ids;
    std::size_t count = 0;
    rows.for_each_row([&](const table_row& row) {
        ids.number(row[rows.id_column()]);
        ++count;
    });
    return ids.texts().size() < count;
}

std::optional<std::size_t> column_of_feature_names(const table& rows)
{
    const auto found = std::ranges::find_if(rows.header(), names_a_feature);
    if (found == rows.header().end())
        return std::nullopt;
    return found - rows.header().begin();
}

bool is_json(const input_file& file)
{
    return extension_of(file.name) == "json" || file.bytes.starts_with("{\"");
}

bool is_long(const table& rows, const feature_choice& choice)
{
    if (choice.encoding != nullptr)
        return choice.encoding->size() == 1 && choice.encoding->front().kind == column_kind::counts;
    const bool has_values = rows.find(column_role::weight).has_value();
    if (!column_of_feature_names(rows) || (rows.width() > 2 && !has_values))
        return choice.is_long && rows.width() <= 3 && rows.id_column() == 0;
    return choice.is_long || (has_values && rows.width() == 3) || has_repeated_ids(rows);
}

/// A value that is no number is a category of its feature.
feature_table parse_long_table(const table& rows, const vertex_ids& vertices)
{
    const std::size_t id = rows.id_column();
    const std::size_t feature = column_of_feature_names(rows).value_or(1);
    const std::size_t amount = rows.find(column_role::weight).value_or(2);
    if (rows.width() < 2 || id == feature || (rows.width() > 3 && !column_of_feature_names(rows)))
        rows.file().fail("has " + counted(rows.width(), "column") +
                         ", but a long table has an id, a feature and perhaps a value");
    detail::text_pool ids;
    detail::count_collector counts;
    std::map<std::string, bool> has_numbers;
    rows.for_each_row([&](const table_row& row) {
        check_feature_id(rows, row, row[id], vertices);
        const std::uint32_t number = ids.number(row[id]);
        const std::string_view cell = rows.width() == 2 ? "1" : row[amount];
        const auto value = rows.number(cell);
        const std::string name = fold_case(row[feature]);
        if (row[feature].empty() || is_missing(cell))
            return;
        const bool is_number = value && detail::fits_float(*value);
        if (!is_number && (detail::is_numeric(cell) || cell.starts_with('#')))
            rows.fail(row, rows.why_not_a_number(cell));
        if (has_numbers.try_emplace(name, is_number).first->second != is_number)
            rows.fail(row, "the feature " + in_quotes(row[feature]) +
                               " has both numbers and text; give it one or the other");
        if (is_number)
            counts.add(number, name, static_cast<float>(*value));
        else
            counts.add(number, name + '=' + fold_case(cell), 1);
    });
    feature_table features;
    features.ids = ids.texts();
    features.columns.push_back(
        std::move(counts).finish("features", column_kind::counts, features.ids.size()));
    return features;
}

struct column_in_hand {
    std::size_t position;
    detail::column_reader* reader;
    std::size_t rows = 0;
    std::size_t first_bad_row = 0;
};

/// Threads share out the columns. Text must give them the numbers that it gives the caller.
void add_cells(std::span<const table_row> batch, const table& rows,
               std::span<column_in_hand> columns, std::uint64_t float_mode)
{
    const std::size_t parts = std::min<std::size_t>(columns.size(), 16);
    engine::for_each_task(parts, batch.size() * columns.size() * 256, [&](std::size_t part) {
        const engine::float_mode_scope callers(float_mode);
        for (std::size_t i = columns.size() * part / parts; i < columns.size() * (part + 1) / parts;
             ++i) {
            column_in_hand& column = columns[i];
            for (std::size_t row = 0; row < batch.size(); ++row) {
                const std::string_view cell = batch[row][column.position];
                if (column.reader->add(cell, rows.number(cell)))
                    column.first_bad_row = column.rows + row;
            }
            column.rows += batch.size();
        }
    });
}

/// A second pass, where the first has shown categories, or a fault whose line is wanted.
void revisit_cells(table& rows, const std::filesystem::path& path,
                   const std::vector<column_in_hand>& columns)
{
    const auto spoilt =
        std::ranges::find_if(columns, [](const auto& each) { return each.reader->is_spoilt(); });
    std::vector categorical = columns;
    std::erase_if(categorical, [](const auto& each) { return !each.reader->is_categorical(); });
    if (spoilt == columns.end() && categorical.empty())
        return;
    std::size_t number = 0;
    detail::for_each_row_batch(rows, path, [&](std::span<const table_row> batch) {
        for (const table_row& row : batch) {
            if (spoilt != columns.end() && spoilt->first_bad_row == number)
                rows.fail(row, "in " + in_quotes(spoilt->reader->name()) + ", " +
                                   rows.why_not_a_number(row[spoilt->position]) + mend_a_column);
            for (const column_in_hand& each : categorical)
                each.reader->add_category(number, row[each.position]);
            ++number;
        }
    });
}

/// `path` is as for `for_each_row_batch`.
feature_table parse_wide_table(table& rows, const vertex_ids& vertices,
                               const feature_choice& choice, const read_options& options,
                               const std::filesystem::path& path = {})
{
    const engine::engine_scope scope(options.threads);
    const engine::float_mode_scope callers(scope.callers_float_mode());
    const input_file& file = rows.file();
    const std::size_t ids = rows.id_column();
    const auto time = choice.timed ? rows.find(column_role::time) : std::nullopt;
    feature_table features;
    column_readers readers = choose_columns(rows, choice, time, features.unmet);
    std::vector<column_in_hand> columns;
    for (auto& [column, reader] : readers)
        columns.push_back({column, &reader});
    detail::text_pool seen;
    const auto add_id = [&](const table_row& row) {
        const std::string id(row[ids]);
        check_feature_id(rows, row, id, vertices);
        if (seen.number(time ? id + '\n' + features.times.emplace_back(row[*time]) : id) !=
            features.ids.size())
            rows.fail(row, "the id " + in_quotes(id) +
                               " has a row already; keep one, put the ids in the first column, or "
                               "pass --long if a row is one feature of a vertex");
        features.ids.push_back(id);
    };
    detail::for_each_row_batch(rows, path, [&](std::span<const table_row> batch) {
        std::ranges::for_each(batch, add_id);
        add_cells(batch, rows, columns, scope.callers_float_mode());
    });
    check_ids_fit(file, features, vertices);

    revisit_cells(rows, path, columns);
    for (auto& [column, reader] : readers)
        std::move(reader).finish(features,
                                 std::ranges::any_of(choice.columns,
                                                     [&](const std::string& name) {
                                                         return rows.find(name).has_value();
                                                     }),
                                 options.dates);
    sort_columns(features);
    return features;
}

std::vector<std::vector<std::string>> split_lists(const std::vector<std::string_view>& cells)
{
    std::vector<std::vector<std::string>> lists(cells.size());
    for (std::size_t row = 0; row < cells.size(); ++row) {
        for (std::string_view rest = cells[row]; !rest.empty();)
            lists[row].emplace_back(take_line(rest));
    }
    return lists;
}

std::optional<column_kind> kind_told(const graph_file& graph, const vertex_attribute& attribute,
                                     const feature_choice& choice)
{
    const auto is_it = [&](const std::string& name) {
        return &graph.attribute(name) == &attribute;
    };
    if (choice.encoding != nullptr)
        return std::ranges::find_if(*choice.encoding, is_it, &column_encoding::name)->kind;
    if (std::ranges::any_of(choice.text, is_it))
        return column_kind::words;
    return std::ranges::any_of(choice.categorical, is_it) ? std::optional(column_kind::category)
                                                          : std::nullopt;
}

} // namespace

feature_table parse_feature_table(const input_file& file, const vertex_ids& vertices,
                                  const feature_choice& choice, const read_options& options)
{
    feature_table features;
    if (is_json(file)) {
        const nlohmann::json all = detail::parse_json(file);
        const bool wants_counts = choice.encoding != nullptr && !choice.encoding->empty() &&
                                  choice.encoding->front().kind == column_kind::counts;
        if (const auto records =
                wants_counts ? std::nullopt : detail::records_as_table(file, all)) {
            const read_options plain{.decimal_comma = false,
                                     .id_column = std::string(detail::key_column),
                                     .dates = options.dates};
            table rows(*records, plain, &vertices);
            return parse_wide_table(rows, vertices, choice, plain);
        }
        features = detail::parse_json_features(file, all);
    } else {
        table rows(file, options, &vertices);
        if (rows.width() == 0)
            file.fail("is empty; give an id and its features on each row");
        if (!is_long(rows, choice))
            return parse_wide_table(rows, vertices, choice, options);
        features = parse_long_table(rows, vertices);
    }
    check_ids_fit(file, features, vertices);
    if (choice.encoding != nullptr && !choice.encoding->empty() &&
        (choice.encoding->front().kind != column_kind::counts ||
         choice.encoding->front().name != features.columns.front().name))
        file.fail("lacks the " + in_quotes(choice.encoding->front().name) +
                  " that the model learned from; give a file of the same form");
    for (const auto* names : {&choice.columns, &choice.ignored, &choice.categorical, &choice.text})
        features.unmet.insert(features.unmet.end(), names->begin(), names->end());
    if (!choice.lenient && !features.unmet.empty())
        file.fail("has a list of features for each vertex, and so no column " +
                  in_quotes(features.unmet.front()));
    return features;
}

feature_table detail::parse_feature_blocks(const input_file& start,
                                           const std::filesystem::path& path,
                                           const vertex_ids& vertices, const feature_choice& choice,
                                           const read_options& options)
{
    // Only all of its rows show whether a table with a column of features' names is a long one.
    if (!is_json(start)) {
        if (table rows(start, options, &vertices);
            rows.width() != 0 && !column_of_feature_names(rows) && !is_long(rows, choice))
            return parse_wide_table(rows, vertices, choice, options, path);
    }
    return parse_feature_table(read_text_file(path, options.encoding, options.threads), vertices,
                               choice, options);
}

feature_table features_from_attributes(const graph_file& graph, const feature_choice& choice,
                                       const read_options& options)
{
    feature_table features;
    for (std::size_t vertex = 0; vertex < graph.ids.size(); ++vertex)
        features.ids.push_back(graph.ids[vertex]);
    std::vector<std::string> names = choice.columns;
    if (choice.encoding != nullptr) {
        names.clear();
        std::ranges::transform(*choice.encoding, std::back_inserter(names), &column_encoding::name);
    }
    for (const std::string& name : names) {
        const vertex_attribute& attribute = graph.attribute(name);
        std::vector<std::string_view> cells(graph.ids.size());
        for (const auto& [vertex, value] : attribute.values)
            cells[vertex] = value;

        if (attribute.type == list_type) {
            features.columns.push_back(
                detail::column_of_lists(attribute.name, split_lists(cells), graph.name));
            continue;
        }
        detail::column_reader reader(attribute.name, kind_told(graph, attribute, choice),
                                     graph.name);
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
        std::move(reader).finish(features, true, options.dates);
    }
    sort_columns(features);
    return features;
}

} // namespace bgl_wcgcn::io
