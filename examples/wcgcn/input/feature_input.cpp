// SPDX-License-Identifier: BSL-1.0

#include "input/feature_input.hpp"

#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/matrix.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

using bgl_wcgcn::compact_matrix;

bool names_the_answer(const std::string& column)
{
    const std::string name = io::lower_case(column);
    return name == "label" || name == "class" || name == "community" || name == "truth";
}

/// ", with the words of 'a', 'b'", or nothing if no column is of that kind.
std::string listed(const io::feature_encoding& encoding, io::column_kind kind,
                   const std::string& what)
{
    std::vector<std::string> names;
    for (const io::column_encoding& column : encoding) {
        if (column.kind == kind)
            names.push_back(column.name);
    }
    return names.empty() ? "" : ", with the " + what + " of " + io::in_quotes(names);
}

/// Where one file describes a vertex and another has no row for it, that one's numbers are gaps.
compact_matrix side_by_side(const std::vector<compact_matrix>& blocks,
                            const feature_encodings& encodings,
                            const std::function<bool(std::size_t, std::size_t)>& lacks_row)
{
    bgl_wcgcn::sparse_matrix whole;
    for (std::size_t v = 0; v < blocks.front().vertices(); ++v, whole.end_row()) {
        if (std::ranges::all_of(
                blocks, [&](const compact_matrix& block) { return block.row_size(v) == 0; }))
            continue;
        std::uint32_t start = 0;
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            blocks[i].for_each_entry(
                v, [&](std::uint32_t column, float value) { whole.append(start + column, value); });
            for (const io::column_encoding& column : encodings[i]) {
                if (column.gap != 0 && lacks_row(i, v))
                    whole.append(start, column.gap);
                start += static_cast<std::uint32_t>(column.width);
            }
        }
    }
    for (const compact_matrix& block : blocks)
        whole.columns += block.columns();
    return whole;
}

} // namespace

feature_input::feature_input(session& run, io::graph_file& graph, bool timed,
                             const feature_encodings* learned)
    : run_(&run), learned_(learned)
{
    const arguments& args = run.args();
    const std::vector<std::string> paths = args.all("features");
    io::feature_choice choice{args.list("feature-columns"),
                              args.list("ignore-columns"),
                              args.list("categorical"),
                              timed,
                              args.list("text"),
                              args.has("long"),
                              paths.size() > 1};
    const bool from_attributes = args.has("feature-attributes") ||
                                 (learned != nullptr && learned->size() == 1 && paths.empty() &&
                                  !graph.attributes.empty() && !io::is_matrix(learned->front()));
    if (learned != nullptr && learned->size() != (from_attributes ? 1 : paths.size()))
        throw usage_error("what is loaded was learned from " +
                          io::counted(learned->size(), "file") +
                          " of features; give as many --features, in the same order");

    const std::size_t vertices_before = graph.ids.size();
    for (std::size_t i = 0; i < (from_attributes ? 1 : paths.size()); ++i) {
        choice.encoding = learned == nullptr ? nullptr : &(*learned)[i];
        if (from_attributes) {
            choice.columns = args.list("feature-attributes");
            parts_.push_back(
                {graph.name,
                 {},
                 io::features_from_attributes(graph, choice, read_reading_options(run))});
        } else {
            parts_.push_back(read_file(paths[i], graph, choice));
        }
    }
    if (!from_attributes)
        check_choice(choice);
    for (part& each : parts_) {
        if (!each.matrix)
            graph.add_vertices(io::vertex_ids(each.table.ids));
    }
    for (part& each : parts_) {
        if (each.matrix)
            each.matrix = io::align_rows(std::move(*each.matrix), each.path, graph,
                                         read_reading_options(run));
    }
    if (graph.ids.size() != vertices_before)
        run.say(paths.front() + ": adds " +
                io::counted(graph.ids.size() - vertices_before, "vertex", "vertices") +
                " with no edge");

    for (part& each : parts_) {
        for (const std::string& warning : each.table.warnings) {
            // A column of names is not expected to serve as a feature too.
            if (!warning.starts_with("the column " + io::in_quotes(args.text("name-column"))))
                run.warn(each.path + ": " + warning);
        }
        if (each.matrix && each.matrix->vertices() != graph.ids.size())
            throw io::input_error(
                each.path +
                ": has fewer rows than another matrix; give each a row for every vertex");
        if (each.matrix)
            continue;
        each.rows = io::rows_of(each.table, graph.ids);
        const auto absent = static_cast<std::size_t>(std::ranges::count(each.rows, io::no_row));
        if (2 * absent > graph.ids.size() || (parts_.size() == 1 && 2 * absent > vertices_before))
            run.warn(each.path + ": " + std::to_string(absent) + " of the graph's " +
                     std::to_string(vertices_before) +
                     " vertices have no row; check that the ids are spelled alike");
        if (!each.table.times.empty() && parts_.size() > 1)
            throw usage_error("a table of features with times must be the only one");
    }
}

auto feature_input::read_file(const std::string& path, io::graph_file& graph,
                              const io::feature_choice& choice) const -> part
{
    auto found = io::read_features(path, graph.ids, choice, read_reading_options(*run_));
    if (auto* const table = std::get_if<io::feature_table>(&found))
        return {.path = path, .table = std::move(*table)};

    part read{path, std::get<compact_matrix>(std::move(found))};
    if (choice.encoding != nullptr && !io::is_matrix(*choice.encoding))
        throw io::input_error(
            path + ": what is loaded was learned from a table of features; give one here too");
    if (choice.encoding != nullptr && read.matrix->columns() != choice.encoding->front().width)
        throw io::input_error(path + ": has " + io::counted(read.matrix->columns(), "column") +
                              ", but what is loaded was learned from " +
                              std::to_string(choice.encoding->front().width));
    return read;
}

/// Each column that an option names must be in some table.
void feature_input::check_choice(const io::feature_choice& choice) const
{
    for (const auto* names :
         {&choice.columns, &choice.ignored, &choice.categorical, &choice.text}) {
        for (const std::string& name : *names) {
            if (std::ranges::all_of(parts_,
                                    [](const part& each) { return each.matrix.has_value(); }))
                throw usage_error("columns can be chosen in a table of features, not in a matrix");
            if (std::ranges::all_of(parts_, [&](const part& each) {
                    return each.matrix || std::ranges::count(each.table.unmet, name) != 0;
                }))
                throw usage_error("no table of features has the column " + io::in_quotes(name));
        }
    }
}

void feature_input::screen(const io::label_set& known, const std::string& option)
{
    const arguments& args = run_->args();
    const bool chosen = args.has("feature-columns") || args.has("feature-attributes");
    for (part& each : parts_) {
        const std::size_t tried = each.table.columns.size();
        std::error_code unknown;
        const bool same_file = std::filesystem::equivalent(each.path, args.text(option), unknown);
        std::erase_if(each.table.columns, [&](const io::feature_column& column) {
            const bool named_alike =
                column.name == known.column && (same_file || !column.name.starts_with("column "));
            if (learned_ != nullptr || (!named_alike &&
                                        (chosen || column.kind == io::column_kind::words ||
                                         !names_the_answer(column.name)) &&
                                        !io::gives_away(column, each.rows, known, tried)))
                return false;
            run_->warn(each.path + ": " + io::in_quotes(column.name) + " looks like the " + option +
                       " in disguise" +
                       (chosen ? ", and is used as asked"
                               : ", and is left out; --feature-columns would keep it"));
            return !chosen;
        });
    }
}

feature_encodings feature_input::encodings() const
{
    if (learned_ != nullptr)
        return *learned_;
    feature_encodings all;
    for (const part& each : parts_) {
        if (each.matrix)
            all.push_back({{.kind = io::column_kind::matrix, .width = each.matrix->columns()}});
        else
            all.push_back(io::encoding_of(each.table, each.rows));
    }
    return all;
}

io::feature_table* feature_input::timed_table()
{
    return parts_.empty() || parts_.front().table.times.empty() ? nullptr : &parts_.front().table;
}

std::vector<std::string> feature_input::wide_tables() const
{
    std::vector<std::string> paths;
    for (const part& each : parts_) {
        if (run_->args().has("features") && std::filesystem::is_regular_file(each.path) &&
            !each.matrix &&
            std::ranges::count(each.table.columns, io::column_kind::counts,
                               &io::feature_column::kind) == 0)
            paths.push_back(each.path);
    }
    return paths;
}

compact_matrix feature_input::encode(part& each, const io::feature_encoding& encoding) const
{
    compact_matrix block =
        each.matrix ? std::move(*each.matrix)
                    : io::encode_compactly(std::exchange(each.table, {}), each.rows, encoding);
    std::size_t without = 0;
    for (std::size_t row = 0; row < block.vertices(); ++row)
        without += block.row_size(row) == 0 ? 1 : 0;
    run_->say(
        each.path + ": " + io::counted(block.columns(), "feature") +
        listed(encoding, io::column_kind::category, "categories") +
        listed(encoding, io::column_kind::words, "words") +
        listed(encoding, io::column_kind::time, "dates") +
        (without == 0 ? "" : "; " + io::counted(without, "vertex has", "vertices have") + " none"));
    return block;
}

compact_matrix feature_input::matrix(const feature_encodings& encodings) &&
{
    std::vector<compact_matrix> blocks;
    for (std::size_t i = 0; i < parts_.size(); ++i)
        blocks.push_back(encode(parts_[i], encodings[i]));
    if (blocks.size() < 2)
        return blocks.empty() ? compact_matrix() : std::move(blocks.front());
    return side_by_side(blocks, encodings, [&](std::size_t i, std::size_t v) {
        return parts_[i].rows[v] == io::no_row;
    });
}

} // namespace wcgcn
