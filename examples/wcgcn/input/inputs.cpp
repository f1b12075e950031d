// SPDX-License-Identifier: BSL-1.0

#include "input/inputs.hpp"

#include "input/feature_input.hpp"

#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>

#include <nlohmann/json.hpp>

namespace wcgcn {
namespace {

/// From the table that `file_option` names, or else from the graph's attribute.
io::label_set read_label_set(session& run, const io::graph_file& graph,
                             const std::string& file_option, const std::string& prefix,
                             bool skip_strangers, bool timed = false)
{
    const arguments& args = run.args();
    if (!args.has(file_option) && !args.has(prefix + "-attribute"))
        return {};
    const io::read_options options = read_reading_options(run);
    const std::string path = args.text(file_option, graph.name);
    io::label_set set =
        args.has(file_option)
            ? io::parse_labels(io::read_text_file(path, options.encoding), graph.ids,
                               {args.text(prefix + "-column"), skip_strangers, timed}, options)
            : io::labels_from_attribute(graph, args.text(prefix + "-attribute"));
    if (set.labels.empty())
        throw io::input_error(
            path + ": labels no vertex of the graph; give an id and a community on each row");
    run.say(path + ": " + io::counted(set.labels.size(), "label") + " of " +
            io::counted(set.communities.size(), "community", "communities") + ", from " +
            io::in_quotes(set.column) +
            (set.strangers == 0
                 ? ""
                 : "; skipped " + io::counted(set.strangers, "id") + " not in the graph"));
    if (const auto doubt = io::doubt_about_spelling(set.communities, "communities"))
        run.warn(path + ": " + *doubt);
    run.report()["counts"][file_option] = set.labels.size();
    if (skip_strangers)
        run.report()["counts"]["skipped"] = set.strangers;
    return set;
}

} // namespace

void tell_graph(session& run, const io::graph_file& graph)
{
    const std::string& path = graph.name;
    const std::size_t edges = graph.count_edges();
    run.say(path + ": " + io::counted(graph.ids.size(), "vertex", "vertices") + " and " +
            io::counted(edges, "edge") + ", read as " + graph.description);
    run.report()["counts"]["edges"] = edges;
}

io::label_set read_labels(session& run, const io::graph_file& graph, bool timed)
{
    return read_label_set(run, graph, "labels", "label", false, timed);
}

io::label_set read_truth(session& run, const io::graph_file& graph)
{
    return read_label_set(run, graph, "truth", "truth", true);
}

inputs read_inputs(session& run, const std::string& graph_path, bool keep_file)
{
    io::graph_file graph = io::read_graph(graph_path, read_reading_options(run));
    tell_graph(run, graph);
    feature_input features(run, graph);
    for (const std::string& doubt : io::doubts_about(graph.ids))
        run.warn(graph_path + ": " + doubt);
    io::label_set labels = read_labels(run, graph);
    io::label_set truth = read_truth(run, graph);
    if (truth.labels.empty())
        features.screen(labels, "labels");
    else
        features.screen(truth, "truth");

    std::vector<std::string> feature_names = features.names();
    bgl_wcgcn::sparse_matrix matrix = std::move(features).matrix();
    run.report()["counts"]["vertices"] = graph.ids.size();
    run.report()["counts"]["features"] = matrix.columns;
    std::optional<io::graph_file> file = keep_file ? std::optional(graph) : std::nullopt;
    network net(graph, std::move(matrix));
    run.lap("read");
    return {std::move(graph.ids), std::move(net),   std::move(feature_names),
            std::move(labels),    std::move(truth), std::move(file)};
}

seed_list as_seeds(const io::label_set& set)
{
    seed_list seeds;
    seeds.reserve(set.labels.size());
    for (const io::label& each : set.labels)
        seeds.emplace_back(each.vertex, each.community);
    return seeds;
}

} // namespace wcgcn
