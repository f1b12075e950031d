// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/edge_columns.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/number_pair.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/parts.hpp>
#include <bgl_wcgcn/src/runtime/arrays.hpp>

namespace bgl_wcgcn::io {
namespace {

namespace engine = bgl_wcgcn::detail;

struct edge_list_part {
    detail::id_list ends; ///< Two an arc.
    std::vector<float> weights;
    std::vector<std::string> others; ///< The cells of the unused columns, row by row.
    bool surely_weights = false;     ///< Some weight can be neither an id nor a time.
};

/// The value of `key` in a Python dictionary's text, which NumPy may wrap as `np.float64(0.5)`.
std::optional<std::string_view> value_in_braces(std::string_view cell, const std::string& key)
{
    const std::size_t found = cell.find(key);
    if (found == std::string_view::npos)
        return std::nullopt;
    cell.remove_prefix(found + key.size());
    cell = cell.substr(0, cell.find_first_of(",})"));
    return trimmed(cell.substr(cell.find('(') + 1));
}

/// KONECT numbers each side of a bipartite graph from 1, and says so in its first line.
bool has_two_sides(const input_file& file)
{
    std::string_view text = file.bytes;
    std::string_view first = take_line(text);
    return take_word(first) == "%" && take_word(first) == "bip";
}

class edge_list_parser {
public:
    edge_list_parser(const table& rows, const detail::edge_columns& columns,
                     const read_options& options)
        : rows_(&rows), columns_(columns),
          key_('\'' + (options.weight.empty() ? "weight" : options.weight) + "':"),
          is_two_sided_(has_two_sides(rows.file()))
    {
        for (std::size_t i = 0; options.keep_edge_attributes && i < rows.header().size(); ++i) {
            if (i != columns.source && i != columns.target && i != columns.weight &&
                !rows.header()[i].empty())
                others_.push_back(i);
        }
    }

    /// The columns that become attributes.
    const std::vector<std::size_t>& others() const { return others_; }

    edge_list_part parse(std::string_view text,
                         const std::function<void(std::string_view)>& take_time) const
    {
        edge_list_part part;
        part.ends.codes.reserve(2 * static_cast<std::size_t>(std::ranges::count(text, '\n') + 1));
        for (table_row row; add_number_pairs(text, part.ends), rows_->take_row(text, row);) {
            add_ends(row, part.ends);
            for (const std::size_t column : others_)
                part.others.emplace_back(row[column]);
            if (columns_.weight)
                add_weight(row, row[*columns_.weight], part);
            try {
                if (take_time && columns_.time)
                    take_time(row[*columns_.time]);
            } catch (const std::invalid_argument& error) {
                rows_->fail(row, error.what());
            }
        }
        return part;
    }

private:
    void add_number_pairs(std::string_view& text, detail::id_list& ends) const
    {
        if (rows_->width() != 2 || columns_.source != 0 || is_two_sided_)
            return;
        while (const auto pair = detail::take_number_pair(text, rows_->separator())) {
            ends.codes.push_back(pair->first);
            ends.codes.push_back(pair->second);
        }
    }

    void add_ends(const table_row& row, detail::id_list& ends) const
    {
        const std::string_view source = row[columns_.source];
        const std::string_view target = row[columns_.target];
        if (source.empty() || target.empty())
            rows_->fail(
                row,
                std::string("the ") + (source.empty() ? "source" : "target") +
                    " is empty; fill it in, or remove the row if it is a title, units or a total");
        const auto& header = rows_->header();
        const auto repeats = [&](std::size_t column) {
            return row[column].size() == header[column].size() &&
                   !plain_number(row[column]) && // pandas names its columns 0 and 1.
                   lower_case(row[column]) == lower_case(header[column]);
        };
        if (!header.empty() && repeats(columns_.source) && repeats(columns_.target))
            rows_->fail(row, "the header is repeated; remove this row");
        ends.push_back(is_two_sided_ ? 'L' + std::string(source) : source);
        ends.push_back(is_two_sided_ ? 'R' + std::string(target) : target);
    }

    void add_weight(const table_row& row, std::string_view cell, edge_list_part& part) const
    {
        if (columns_.weight_is_in_braces) {
            const auto value = value_in_braces(cell, key_);
            part.surely_weights = part.surely_weights || value;
            cell = value.value_or("1");
        }
        const auto value = rows_->number(cell);
        if (!value)
            rows_->fail(row, "the weight " + rows_->why_not_a_number(cell));
        part.weights.push_back(detail::checked_weight(rows_->file(), row.position, cell, value));
        constexpr double earliest_epoch_time = 1e8;
        if (columns_.weight_is_presumed && *value < earliest_epoch_time &&
            cell.find_first_not_of("0123456789") != std::string_view::npos)
            part.surely_weights = true;
    }

    const table* rows_;
    detail::edge_columns columns_;
    std::string key_;
    bool is_two_sided_;
    std::vector<std::size_t> others_;
};

bool has_quotes(std::string_view text, unsigned threads)
{
    const engine::engine_scope scope(threads);
    return !engine::holds_for_all(text, [](char c) { return c != '"'; });
}

/// A column with gaps passes through pandas as floats, which would split each vertex in two.
void refuse_ids_turned_to_floats(const input_file& file, const vertex_ids& ids)
{
    for (std::size_t vertex = 0; ids.numbers().empty() && vertex < ids.size(); ++vertex) {
        const std::string id = ids[vertex];
        const std::string whole = id.substr(0, id.size() - std::min<std::size_t>(id.size(), 2));
        if (id.ends_with(".0") && to_number<std::int64_t>(whole) && ids.find(whole))
            file.fail("has both the ids " + in_quotes(whole) + " and " + in_quotes(id) +
                      ", which would be two vertices; write them alike");
    }
}

} // namespace

graph_file parse_edge_list(const input_file& file, const read_options& options,
                           const std::function<void(std::string_view)>& take_time)
{
    const table rows(file, options);
    if (rows.width() == 0)
        file.fail("is empty; an edge list has two ids on each line");
    detail::edge_columns columns = detail::find_edge_columns(rows, options, take_time != nullptr);

    // A quoted cell may hold a line end, so only text without quotes can be cut at any line.
    const bool serial = take_time || has_quotes(rows.body(), options.threads);
    const edge_list_parser parser(rows, columns, options);
    auto parts = detail::parse_in_parts(
        rows.body(), serial ? 1 : options.threads,
        [&](std::string_view text) { return parser.parse(text, take_time); });

    const bool surely_weights = std::ranges::any_of(parts, &edge_list_part::surely_weights);
    if (columns.weight_is_presumed && !surely_weights)
        rows.fail(
            rows.sample().front(),
            "the third column has no name, and may be a weight, a time or an id; say which, "
            "as in --columns source,target,weight or time,source,target or source,target,skip");
    if (options.unweighted ||
        (columns.weight_is_in_braces && !surely_weights && options.weight.empty()))
        columns.weight.reset();
    else if (columns.weight_is_in_braces && !surely_weights)
        file.fail("no edge has the attribute " + in_quotes(options.weight) + "; mend --weight");

    graph_file graph;
    graph.name = file.name;
    graph.description =
        detail::describe(rows, columns) +
        (has_two_sides(file) ? ", whose sides '% bip' sets apart as L1, L2, ... and R1, R2, ..."
                             : "");
    graph.has_directed_arcs = true;
    for (const std::size_t column : parser.others())
        graph.edge_attributes.push_back({rows.name(column), {}});
    std::vector<detail::id_list> ends;
    std::size_t arcs = 0;
    for (edge_list_part& part : parts) {
        for (std::size_t i = 0, width = parser.others().size(); i < part.others.size(); ++i) {
            if (!is_missing(part.others[i]))
                graph.edge_attributes[i % width].values.emplace_back(arcs + i / width,
                                                                     std::move(part.others[i]));
        }
        arcs += part.ends.codes.size() / 2;
        ends.push_back(std::move(part.ends));
        if (columns.weight)
            graph.weights.insert(graph.weights.end(), part.weights.begin(), part.weights.end());
    }
    if (arcs == 0)
        file.fail("has no edges; an edge list has two ids on each line");
    const engine::engine_scope scope(options.threads);
    graph.ids = detail::number_vertices(ends);
    refuse_ids_turned_to_floats(file, graph.ids);
    engine::resize_prepared(graph.arcs, arcs);
    auto* next = graph.arcs.data();
    for (const detail::id_list& list : ends) {
        engine::for_each_index(list.codes.size() / 2, list.codes.size() * 4, [&](std::size_t i) {
            next[i] = {list.codes[2 * i], list.codes[2 * i + 1]};
        });
        next += list.codes.size() / 2;
    }
    return graph;
}

} // namespace bgl_wcgcn::io
