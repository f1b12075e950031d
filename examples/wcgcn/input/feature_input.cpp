// SPDX-License-Identifier: BSL-1.0

#include "input/feature_input.hpp"

#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/matrix.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

bool names_the_answer(const std::string& column)
{
    const std::string name = io::lower_case(column);
    return name == "label" || name == "class" || name == "community" || name == "truth";
}

} // namespace

feature_input::feature_input(session& run, io::graph_file& graph, bool timed)
    : run_(&run), path_(run.args().text("features", graph.name))
{
    const arguments& args = run.args();
    io::feature_choice choice{args.list("feature-columns"), args.list("ignore-columns"),
                              args.list("categorical"), timed};
    const std::size_t vertices_before = graph.ids.size();
    if (args.has("features")) {
        read_file(graph, choice);
    } else if (args.has("feature-attributes")) {
        choice.columns = args.list("feature-attributes");
        table_ = io::features_from_attributes(graph, choice);
    }
    for (const std::string& warning : table_.warnings)
        run.warn(path_ + ": " + warning);
    if (graph.ids.size() != vertices_before)
        run.say(path_ + ": adds " +
                io::counted(graph.ids.size() - vertices_before, "vertex", "vertices") +
                " with no edge");
    if (table_.ids.empty())
        return;
    rows_ = io::rows_of(table_, graph.ids);
    const std::size_t absent = static_cast<std::size_t>(std::ranges::count(rows_, io::no_row));
    if (2 * absent > vertices_before)
        run.warn(path_ + ": " + std::to_string(absent) + " of the graph's " +
                 std::to_string(vertices_before) +
                 " vertices have no row; check that the ids are spelled alike");
}

void feature_input::read_file(io::graph_file& graph, const io::feature_choice& choice)
{
    const io::read_options options = read_reading_options(*run_);
    const std::string extension = io::extension_of(path_);
    if (extension == "npy") {
        matrix_ = io::parse_npy(io::read_binary_file(path_));
    } else if (const io::input_file file = io::read_text_file(path_, options.encoding);
               extension == "mtx" || io::is_matrix_market(file)) {
        matrix_ = io::parse_matrix_market(file, options);
    } else {
        table_ = io::parse_feature_table(file, graph.ids, choice, options);
        graph.add_vertices(io::vertex_ids(table_.ids));
        return;
    }
    if (!choice.columns.empty() || !choice.ignored.empty() || !choice.categorical.empty())
        throw usage_error("columns can be chosen in a table of features, not in a matrix");
    matrix_ = io::align_rows(std::move(matrix_), path_, graph, options);
}

void feature_input::screen(const io::label_set& known, const std::string& option)
{
    const arguments& args = run_->args();
    const bool chosen = args.has("feature-columns") || args.has("feature-attributes");
    const std::size_t tried = table_.columns.size();
    std::error_code unknown;
    const bool same_file = std::filesystem::equivalent(path_, args.text(option), unknown);
    std::erase_if(table_.columns, [&](const io::feature_column& column) {
        const bool named_alike =
            column.name == known.column && (same_file || !column.name.starts_with("column "));
        if (!named_alike && (chosen || !names_the_answer(column.name)) &&
            !io::gives_away(column, rows_, known, tried))
            return false;
        run_->warn(path_ + ": " + io::in_quotes(column.name) + " looks like the " + option +
                   " in disguise" +
                   (chosen ? ", and is used as asked"
                           : ", and is left out; --feature-columns would keep it"));
        return !chosen;
    });
}

bgl_wcgcn::sparse_matrix feature_input::matrix() &&
{
    std::vector<std::string> categorical;
    for (const io::feature_column& column : table_.columns) {
        if (!column.categories.empty())
            categorical.push_back(column.name);
    }
    if (!table_.ids.empty())
        matrix_ = io::encode(std::exchange(table_, {}), rows_);
    std::size_t without = 0;
    for (std::size_t row = 0; row < matrix_.rows(); ++row)
        without += matrix_.row_size(row) == 0 ? 1 : 0;
    if (matrix_.rows() != 0)
        run_->say(
            path_ + ": " + io::counted(matrix_.columns, "feature") +
            (categorical.empty() ? "" : ", with the categories of " + io::in_quotes(categorical)) +
            (without == 0 ? ""
                          : "; " + io::counted(without, "vertex has", "vertices have") + " none"));
    return std::move(matrix_);
}

} // namespace wcgcn
