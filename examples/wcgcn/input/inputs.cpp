// SPDX-License-Identifier: BSL-1.0

#include "input/inputs.hpp"

#include "input/names.hpp"

#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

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

/// Makes attributes of the features' columns, and a label of the names, where none is so named yet.
void add_columns(io::graph_file& graph, const std::vector<std::string>& tables,
                 const std::vector<std::string>& names, const io::read_options& options)
{
    const auto is_taken = [&](const std::string& name) {
        return std::ranges::count(graph.attributes, io::fold_case(name),
                                  [](const auto& each) { return io::fold_case(each.name); }) != 0;
    };
    for (const std::string& path : tables) {
        for (io::vertex_attribute& column :
             io::parse_attributes(io::read_text_file(path, options.encoding), graph.ids, options)) {
            while (is_taken(column.name))
                column.name.insert(0, "table_");
            graph.attributes.push_back(std::move(column));
        }
    }
    if (names.empty() || is_taken("label"))
        return;
    io::vertex_attribute& label = graph.attributes.emplace_back(io::vertex_attribute{"label", {}});
    for (vertex v = 0; v < names.size(); ++v)
        label.values.emplace_back(v, names[v]);
}

} // namespace

void tell_graph(session& run, const io::graph_file& graph)
{
    const std::string& path = graph.name;
    const std::size_t edges = graph.count_edges(run.threads());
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

inputs read_inputs(session& run, const std::string& graph_path, bool keep_file,
                   const feature_encodings* learned)
{
    io::read_options options = read_reading_options(run);
    options.keep_edge_attributes = keep_file;
    io::graph_file graph = io::read_graph(graph_path, options);
    tell_graph(run, graph);
    feature_input features(run, graph, false, learned);
    for (const std::string& doubt : io::doubts_about(graph.ids))
        run.warn(graph_path + ": " + doubt);
    io::label_set labels = read_labels(run, graph);
    io::label_set truth = read_truth(run, graph);
    if (truth.labels.empty())
        features.screen(labels, "labels");
    else
        features.screen(truth, "truth");

    feature_encodings encodings = features.encodings();
    std::vector<std::string> feature_names = read_feature_names(run, encodings);
    const std::vector<std::string> tables = features.wide_tables();
    std::vector<std::string> names = read_vertex_names(run, graph, tables);
    bgl_wcgcn::compact_matrix matrix = std::move(features).matrix(encodings);
    run.report()["counts"]["vertices"] = graph.ids.size();
    run.report()["counts"]["features"] = matrix.columns();
    std::optional<io::graph_file> file = keep_file ? std::optional(graph) : std::nullopt;
    if (file)
        add_columns(*file, tables, names, options);
    network net(graph, std::move(matrix));
    run.lap("read");
    return {std::move(graph.ids), std::move(net),    std::move(encodings), std::move(feature_names),
            std::move(names),     std::move(labels), std::move(truth),     std::move(file)};
}

std::vector<vertex> read_vertex_list(session& run, const std::string& option,
                                     const io::vertex_ids& ids)
{
    const io::read_options options = read_reading_options(run);
    const io::input_file file = io::read_text_file(run.args().text(option), options.encoding);
    std::vector<vertex> listed = io::parse_vertex_list(file, ids, options);
    if (listed.empty())
        file.fail("lists no vertex; give an id on each line");
    return listed;
}

earlier_result read_previous(session& run, const io::vertex_ids& ids)
{
    if (!run.args().has("previous"))
        return {};
    // It is our own output, so what the options say of the other files does not hold for it.
    const io::read_options options{.comments = false, .id_column = "vertex"};
    const io::input_file file = io::read_text_file(run.args().text("previous"));
    earlier_result earlier{io::parse_labels(file, ids, {.skip_strangers = true}, options),
                           std::vector<float>(ids.size(), 1)};
    if (earlier.communities.labels.empty())
        file.fail(
            "gives no vertex of the graph a community; name an earlier output for this graph");
    if (std::error_code absent;
        earlier.communities.strangers > earlier.communities.labels.size() &&
        std::filesystem::equivalent(file.name, run.args().text("output"), absent))
        file.fail("would lose the " + std::to_string(earlier.communities.strangers) +
                  " vertices that the graph lacks; give the whole graph, or another --output");
    for (const io::vertex_attribute& column : io::parse_attributes(file, ids, options)) {
        if (io::lower_case(column.name) != "confidence")
            continue;
        for (const auto& [v, value] : column.values)
            earlier.confidence[v] = io::to_number<float>(value).value_or(1);
    }
    run.say(
        file.name + ": has the communities of " +
        io::counted(earlier.communities.labels.size(), "vertex", "vertices") +
        (earlier.communities.strangers == 0
             ? ""
             : ", and " + std::to_string(earlier.communities.strangers) + " more that have left"));
    return earlier;
}

seed_list as_seeds(const io::label_set& set)
{
    seed_list seeds;
    seeds.reserve(set.labels.size());
    for (const io::label& each : set.labels)
        seeds.emplace_back(each.vertex, each.community);
    return seeds;
}

seed_list as_seeds(const io::label_set& set, std::vector<std::string>& names)
{
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < names.size(); ++place)
        places.emplace(io::community_key(names[place]), place);
    std::vector<community> numbers;
    for (const std::string& name : set.communities) {
        const auto [place, is_new] = places.emplace(io::community_key(name), names.size());
        if (is_new)
            names.push_back(name);
        numbers.push_back(static_cast<community>(place->second));
    }
    seed_list seeds = as_seeds(set);
    for (auto& [v, own] : seeds)
        own = numbers[own];
    return seeds;
}

} // namespace wcgcn
