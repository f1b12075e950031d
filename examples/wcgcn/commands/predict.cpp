// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "commands/prediction.hpp"
#include "input/names.hpp"
#include "output/partition_output.hpp"

namespace wcgcn {
namespace {

void run_predict(session& run)
{
    run.args().exactly_one_of({"model"});
    predicted_partition found = predict_partition(run, wants_whole_graph(run.args()));
    write_partition(run, found.data, {found.communities, found.names, [&](vertex v) {
                                          return found.confidence[v];
                                      }});
}

} // namespace

command predict_command()
{
    const option_group learned{
        "What was learned",
        {model_option(),
         {"previous", "FILE", "an earlier output, whose vertices keep their communities",
          file_use::read}}};
    return {
        "predict",
        "GRAPH",
        "Give new vertices a community, by a saved model",
        {"wcgcn predict edges.csv --features people.csv --model club.model --previous "
         "communities.csv",
         "wcgcn predict other-edges.csv --features other-people.csv --model club.model"},
        {learned, feature_options(), name_options(), partition_output_options(), reading_options()},
        run_predict};
}

} // namespace wcgcn
