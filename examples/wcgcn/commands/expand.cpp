// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "input/names.hpp"
#include "output/partition_output.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace wcgcn {
namespace {

void run_expand(session& run)
{
    const arguments& args = run.args();
    args.exactly_one_of({"seeds"});
    const auto size =
        args.has("size") ? std::optional(args.number<std::size_t>("size", 0)) : std::nullopt;
    const inputs data = read_inputs(run, args.operand());
    const std::vector<vertex> listed = read_vertex_list(run, "seeds", data.ids);
    const std::set<vertex> seeds(listed.begin(), listed.end());
    if (size && *size < seeds.size())
        args.refuse("size", "a number from the " + std::to_string(seeds.size()) + " seeds up");
    run.lap("read");

    const auto [members, scores, conductance] =
        data.graph.expand({seeds.begin(), seeds.end()}, size);
    run.lap("compute");
    run.say(io::counted(members.size(), "member") + " around " + io::counted(seeds.size(), "seed") +
            ", with " + io::fixed(100 * conductance, 0) + "% of their edges leaving the community");
    if (size && members.size() < *size)
        run.warn("only " + io::counted(members.size(), "vertex is", "vertices are") +
                 " connected to the seeds");
    run.report()["counts"]["members"] = members.size();
    run.report()["conductance"] = conductance;

    io::table_writer table(run.output());
    end_with_name(table.cell("vertex").cell("score"), data, {});
    for (std::size_t i = 0; i < members.size(); ++i)
        end_with_name(table.cell(data.ids[members[i]]).cell(io::fixed(scores[i], 4)), data,
                      members[i]);
}

} // namespace

command expand_command()
{
    const option_group around{
        "The community",
        {{"seeds", "FILE", "some of its members, an id a line", file_use::read},
         {"size", "N", "how many members it has, with those (default: from the graph)"}}};
    return {"expand",
            "GRAPH",
            "Find the one community around a few of its members",
            {"wcgcn expand edges.csv --seeds members.txt",
             "wcgcn expand edges.csv --features people.csv --seeds members.txt --size 200"},
            {around, feature_options(), name_options(), common_options(), reading_options()},
            run_expand};
}

} // namespace wcgcn
