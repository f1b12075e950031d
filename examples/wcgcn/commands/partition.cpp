// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "commands/method_options.hpp"
#include "output/findings.hpp"
#include "output/progress_bar.hpp"
#include "output/trace.hpp"
#include "plot/page.hpp"
#include "plot/partition_plot.hpp"

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>
#include <bgl_wcgcn/adaptors/io/write_graphml.hpp>

#include <set>

namespace wcgcn {
namespace {

void write_partition(io::output_file& file, const inputs& data, const outcome& found,
                     const std::vector<std::string>& names)
{
    io::table_writer table(file);
    table.row({"vertex", "community", "confidence"});
    for (vertex v = 0; v < data.ids.size(); ++v) {
        const auto own = found.communities[v];
        table.row({data.ids[v], own ? std::string_view(names[*own]) : "",
                   io::fixed(found.details.confidence[v], 4)});
    }
}

/// The input's own attributes stay, under another name where theirs is needed.
void write_as_graph(io::output_file& file, io::graph_file graph, const outcome& found,
                    const std::vector<std::string>& names)
{
    io::vertex_attribute communities{"community", {}};
    io::vertex_attribute confidences{"confidence", {}};
    for (vertex v = 0; v < graph.ids.size(); ++v) {
        if (const auto own = found.communities[v])
            communities.values.emplace_back(v, names[*own]);
        confidences.values.emplace_back(v, io::fixed(found.details.confidence[v], 4));
    }
    for (io::vertex_attribute& each : graph.attributes) {
        const std::string name = io::lower_case(each.name);
        if (name.ends_with(communities.name) || name.ends_with(confidences.name)) {
            if (name.starts_with("input_") || name == communities.name || name == confidences.name)
                each.name.insert(0, "input_");
        }
    }
    graph.attributes.push_back(std::move(communities));
    graph.attributes.push_back(std::move(confidences));
    io::write_graphml(file, graph);
}

void write_embedding(io::output_file& file, const inputs& data, const outcome& found)
{
    io::table_writer table(file);
    table.cell("vertex");
    for (std::size_t axis = 1; axis <= found.details.embedding.width(); ++axis)
        table.cell('x' + std::to_string(axis));
    table.end_row();
    for (vertex v = 0; v < data.ids.size(); ++v) {
        table.cell(data.ids[v]);
        for (const float coordinate : found.details.embedding[v])
            table.cell(io::fixed(coordinate, 6));
        table.end_row();
    }
}

/// Nothing if the labels name every community.
std::optional<bgl_wcgcn::communities> read_wanted_communities(const arguments& args)
{
    if (args.text("communities", "auto") != "auto") {
        const auto count = io::to_number<std::size_t>(args.text("communities"));
        if (count.value_or(0) == 0)
            args.refuse("communities", "a number from 1 up, or auto");
        args.at_most_one_of({"communities", "resolution"});
        return {{.count = count}};
    }
    const bool labelled = args.has("labels") || args.has("label-attribute");
    if (labelled && !args.has("communities") && !args.has("resolution"))
        return std::nullopt;
    return {{.resolution = read_resolution(args)}};
}

void check_request(const arguments& args, const inputs& data, const request& given)
{
    const std::string labels = args.text("labels", args.operand());
    const std::size_t labelled = data.labels.communities.size();
    if (!given.wanted && labelled == 1)
        throw io::input_error(labels + ": every label is " +
                              io::in_quotes(data.labels.communities) +
                              "; label a second community, or pass --communities");
    const auto count = given.wanted ? given.wanted->count : std::nullopt;
    if (count && *count < labelled)
        throw io::input_error(labels + ": names " + std::to_string(labelled) +
                              " communities; raise --communities, or leave it out");
    if (count && *count > data.ids.size())
        throw io::input_error(args.operand() + ": has " +
                              io::counted(data.ids.size(), "vertex", "vertices") +
                              "; lower --communities");
}

/// The labels' names, and then whole numbers that are not among them.
std::vector<std::string> community_names(const io::label_set& labels, std::size_t count)
{
    std::vector<std::string> names = labels.communities;
    std::set<std::string> taken;
    for (const std::string& name : names)
        taken.insert(io::community_key(name));
    // Beside a community 0, a class named -1 would read back as unknown.
    for (std::size_t number = taken.contains("-1") ? 1 : 0; names.size() < count; ++number) {
        if (!taken.contains(std::to_string(number)))
            names.push_back(std::to_string(number));
    }
    return names;
}

void run_partition(session& run)
{
    const arguments& args = run.args();
    plot::check_plot_name(args);
    const auto wanted = read_wanted_communities(args);
    const auto options = read_method_options(run);
    const bool as_graph = io::extension_of(args.text("output")) == "graphml";
    inputs data = read_inputs(run, args.operand(), as_graph);
    const request given{as_seeds(data.labels), wanted};
    check_request(args, data, given);

    const outcome found = [&] {
        progress_bar bar(run.quiet());
        trace epochs(run);
        return data.graph.partition(given, run.seed(), options, [&](const auto& now) {
            bar(now);
            epochs(now);
        });
    }();
    run.lap("compute");

    const auto names = community_names(data.labels, found.details.communities.size());
    tell_findings(run, data, found, names);
    if (data.file)
        write_as_graph(run.output(), std::move(*data.file), found, names);
    else
        write_partition(run.output(), data, found, names);
    if (args.has("plot"))
        plot::plot_partition(run, data, found, names);
    if (args.has("embedding") && found.details.embedding.width() == 0)
        run.warn("this run placed no vertex, so the embedding has ids alone");
    if (args.has("embedding"))
        write_embedding(run.output("embedding"), data, found);
}

} // namespace

command partition_command()
{
    const option_group finding{
        "Communities without labels",
        {{"communities", "K",
          "in all, with the labelled ones; auto finds K, and is the default without labels"},
         resolution_option()}};
    option_group output = common_options();
    output.options.front().help += ", or as the whole graph if in .graphml";
    output.options.push_back(plot::plot_option());
    output.options.push_back(
        {"embedding", "FILE", "write a table of each vertex's coordinates", file_use::written});
    output.options.push_back(trace::described());
    return {
        "partition",
        "GRAPH",
        "Give every vertex a community and a confidence",
        {"wcgcn partition edges.csv --labels known.csv --output communities.csv",
         "wcgcn partition edges.csv --features people.csv --plot communities.html",
         "wcgcn partition football.gml --communities 12 --output for-gephi.graphml",
         "wcgcn partition edges.tsv --features words.mtx.gz --labels known.tsv --report run.json"},
        {label_options(), finding, feature_options(), output, reading_options(), method_options()},
        run_partition};
}

} // namespace wcgcn
