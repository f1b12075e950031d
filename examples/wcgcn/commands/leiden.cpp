// SPDX-License-Identifier: BSL-1.0

#include "commands/leiden.hpp"

#include "commands/method_options.hpp"
#include "input/inputs.hpp"
#include "output/partition_output.hpp"
#include "output/progress_bar.hpp"

#include <nlohmann/json.hpp>

namespace wcgcn {
namespace {

/// The share of each vertex's arcs that stay in its community.
std::vector<float> shares_at_home(const network& graph, const assignment& communities)
{
    std::vector<float> inside(graph.vertices());
    std::vector<float> all(graph.vertices());
    graph.for_each_arc([&](vertex u, vertex v) {
        for (const vertex end : {u, v}) {
            inside[end] += communities[u] == communities[v] ? 1 : 0;
            ++all[end];
        }
    });
    for (vertex v = 0; v < graph.vertices(); ++v)
        inside[v] /= std::max(1.0F, all[v]);
    return inside;
}

} // namespace

void run_leiden(session& run)
{
    const arguments& args = run.args();
    for (const std::string name :
         {"labels", "label-attribute", "communities", "previous", "features", "feature-attributes",
          "plot", "embedding", "strengths", "save-model", "trace"}) {
        if (args.has(name))
            throw usage_error("--method leiden only maximises modularity; drop it, or --" + name);
    }
    warn_of_unheeded_options(run, "leiden");
    const bgl_wcgcn::leiden_options options{.resolution = read_resolution(args),
                                            .threads = run.threads()};
    inputs data = read_inputs(run, args.operand(), wants_whole_graph(args));
    run.lap("read");

    assignment communities(data.ids.size());
    const bgl_wcgcn::leiden_result found = [&] {
        progress_bar bar(run.quiet());
        return data.graph.leiden(communities, run.seed(), options, std::ref(bar));
    }();
    run.lap("compute");
    run.say(io::counted(found.communities, "community", "communities") + " of modularity " +
            io::fixed(found.modularity, 4));
    run.report()["counts"]["communities"] = found.communities;
    run.report()["modularity"] = found.modularity;

    std::vector<std::string> names;
    while (names.size() < found.communities)
        names.push_back(std::to_string(names.size()));
    const std::vector<float> at_home = shares_at_home(data.graph, communities);
    write_partition(run, data, {communities, names, [&](vertex v) { return at_home[v]; }});
}

} // namespace wcgcn
