// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "commands/learning.hpp"
#include "commands/leiden.hpp"
#include "commands/method_options.hpp"
#include "input/names.hpp"
#include "output/findings.hpp"
#include "output/partition_output.hpp"
#include "output/trace.hpp"
#include "plot/page.hpp"
#include "plot/partition_plot.hpp"

#include <bgl_wcgcn/adaptors/io/storage.hpp>

namespace wcgcn {
namespace {

void run_partition(session& run)
{
    const arguments& args = run.args();
    if (args.text("method") == "leiden")
        return run_leiden(run);
    plot::check_plot_name(args);
    learned_partition learned =
        learn_partition(run, wants_whole_graph(args), args.has("save-model"));
    const outcome& found = learned.found;
    const std::vector<std::string>& names = learned.names;

    tell_findings(run, learned.data, found, names);
    write_partition(run, learned.data, {found.communities, names, [&](vertex v) {
                                            return found.details.confidence[v];
                                        }});
    if (args.has("plot"))
        plot::plot_partition(run, learned.data, found, names);
    write_vertex_tables(run, learned.data, found, names);
    if (args.has("save-model"))
        io::save(run.output("save-model"),
                 found.details.model.renamed([&](community k) { return names[k]; }),
                 std::optional(learned.data.encodings));
}

} // namespace

command partition_command()
{
    option_group output = partition_output_options();
    output.options.push_back(plot::plot_option());
    output.options.push_back(output_option(
        "embedding", "write a table of each vertex's coordinates", {"csv", "tsv", "npy"}));
    output.options.push_back(
        output_option("strengths", "write a table of each vertex's strength in each community",
                      {"csv", "tsv", "npy"}));
    output.options.push_back(
        output_option("save-model", "keep what was learned, for 'wcgcn predict'", {}));
    output.options.push_back(trace::described());
    option_group methods = method_options();
    methods.options.front().help += "; or leiden, for modularity alone";
    return {
        "partition",
        "GRAPH",
        "Give every vertex a community and a confidence",
        {"wcgcn partition edges.csv --labels known.csv --output communities.csv",
         "wcgcn partition edges.csv --features people.csv --plot communities.html",
         "wcgcn partition football.gml --communities 12 --output for-gephi.graphml",
         "wcgcn partition edges.tsv --features words.mtx.gz --labels known.tsv --report run.json"},
        {label_options(), finding_options(), feature_options(), name_options(), output,
         reading_options(), methods},
        run_partition};
}

} // namespace wcgcn
