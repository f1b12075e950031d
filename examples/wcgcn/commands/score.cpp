// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "commands/scores.hpp"
#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

/// The result's communities in the truth's numbers, with new numbers for names that it lacks.
assignment in_terms_of(const io::label_set& truth, const io::label_set& result,
                       std::size_t vertices)
{
    std::map<std::string, community> numbers;
    const auto number = [&](const std::string& name) {
        return numbers.try_emplace(io::community_key(name), numbers.size()).first->second;
    };
    std::ranges::for_each(truth.communities, number);
    std::vector<community> renumbered(result.communities.size());
    std::ranges::transform(result.communities, renumbered.begin(), number);
    assignment found(vertices);
    for (const io::label& each : result.labels)
        found[each.vertex] = renumbered[each.community];
    return found;
}

void run_score(session& run)
{
    const arguments& args = run.args();
    args.exactly_one_of({"truth", "truth-attribute"});
    args.needs("truth-attribute", "graph");
    args.needs("largest-component", "graph");
    const io::read_options options = read_reading_options(run);
    io::read_options of_result = options;
    of_result.comments = options.comments.value_or(false);

    // The result also holds the vertices that have features and no edge.
    const io::input_file result_file = io::read_text_file(args.operand(), options.encoding);
    io::graph_file graph =
        args.has("graph") ? io::read_graph(args.text("graph"), options) : io::graph_file{};
    graph.add_vertices(io::parse_ids(result_file, of_result));
    const io::label_set result = io::parse_labels(result_file, graph.ids, {}, of_result);
    if (result.labels.empty())
        result_file.fail(
            "gives no vertex a community; name the table that 'wcgcn partition' wrote");
    const io::label_set known = read_truth(run, graph);
    assignment truth = as_assignment(known, graph.ids.size());
    if (args.has("exclude")) {
        const auto file = io::read_text_file(args.text("exclude"), options.encoding);
        for (const io::label& each :
             io::parse_labels(file, graph.ids, {args.text("label-column")}, options).labels)
            truth[each.vertex].reset();
    }
    const network net(graph, {});
    run.lap("read");

    if (args.has("largest-component"))
        keep_largest_component(truth, net);
    const assignment found = in_terms_of(known, result, graph.ids.size());
    score_list scores = agreement(found, truth);
    if (args.has("graph"))
        scores.emplace_back("modularity", 100 * net.modularity(found));
    run.lap("compute");

    const auto scored =
        std::ranges::count_if(truth, [](const auto& own) { return own.has_value(); });
    run.report()["counts"]["scored"] = scored;
    io::table_writer table(run.output());
    table.cell("scored");
    for (const auto& [name, value] : scores) {
        table.cell(name);
        run.report()["scores"][name] = value;
    }
    table.end_row();
    table.cell(std::to_string(scored));
    for (const auto& [name, value] : scores)
        table.cell(io::fixed(value, 2));
    table.end_row();
}

} // namespace

command score_command()
{
    const option_group scoring{
        "Scoring",
        {{"graph", "FILE", "the graph, for modularity", file_use::read},
         {"exclude", "FILE", "leave out these labelled vertices: the seeds", file_use::read},
         {"label-column", "NAME", "that table's column of communities, by name or number"}}};
    return {"score",
            "RESULT",
            "Compare a partition with the true communities, in percent",
            {"wcgcn score communities.csv --truth truth.csv --exclude known.csv",
             "wcgcn score found.tsv --graph football.gml --truth-attribute value"},
            {truth_options(), scoring, common_options(), reading_options()},
            run_score};
}

} // namespace wcgcn
