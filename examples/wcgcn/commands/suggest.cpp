// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "input/names.hpp"
#include "output/partition_output.hpp"
#include "output/progress_bar.hpp"

#include <nlohmann/json.hpp>

namespace wcgcn {
namespace {

void run_suggest(session& run)
{
    const arguments& args = run.args();
    args.exactly_one_of({"count"});
    const auto count = args.number<std::size_t>("count", 0);
    if (count == 0)
        args.refuse("count", "a number from 1 up");
    const inputs data = read_inputs(run, args.operand());
    if (const std::size_t unlabelled = data.ids.size() - data.labels.labels.size();
        count > unlabelled)
        throw io::input_error(args.operand() + ": has " +
                              io::counted(unlabelled, "unlabelled vertex", "unlabelled vertices") +
                              "; lower --count");

    const auto suggestions = [&] {
        progress_bar bar(run.quiet());
        return data.graph.suggest(as_seeds(data.labels), count, run.seed(),
                                  {.threads = run.threads()}, std::ref(bar));
    }();
    run.lap("compute");

    const bool has_confidence = data.labels.communities.size() > 1;
    io::table_writer table(run.output());
    end_with_name(table.cell("vertex").cell("stands_for").cell("confidence"), data, {});
    for (const auto& each : suggestions) {
        table.cell(data.ids[each.vertex]).cell(std::to_string(each.stands_for));
        end_with_name(table.cell(has_confidence ? io::fixed(each.confidence, 4) : ""), data,
                      each.vertex);
    }
    run.report()["counts"]["suggested"] = suggestions.size();
}

} // namespace

command suggest_command()
{
    const option_group asking{"Suggestions",
                              {{"count", "N", "of vertices to name, the best first"}}};
    return {"suggest",
            "GRAPH",
            "Name the vertices whose labels would help most",
            {"wcgcn suggest edges.csv --features people.csv --count 10",
             "wcgcn suggest edges.csv --labels known.csv --count 5 --output ask-next.csv"},
            {asking, label_options(), feature_options(), name_options(), common_options(),
             reading_options()},
            run_suggest};
}

} // namespace wcgcn
