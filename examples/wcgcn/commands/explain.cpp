// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "commands/learning.hpp"
#include "commands/method_options.hpp"
#include "commands/prediction.hpp"
#include "input/names.hpp"
#include "output/explanations.hpp"

#include <algorithm>

namespace wcgcn {
namespace {

vertex find_vertex(const arguments& args, const inputs& data, const std::string& word)
{
    const std::string text = io::composed(word);
    if (const auto v = data.ids.find(text))
        return *v;
    const auto namesakes = std::ranges::count(data.names, text);
    if (namesakes != 1)
        throw io::input_error(args.operand() + ": " +
                              (namesakes == 0 ? "no vertex has the id or the name "
                                              : "several vertices have the name ") +
                              io::in_quotes(text) + "; give --vertex an id of the graph");
    return static_cast<vertex>(std::ranges::find(data.names, text) - data.names.begin());
}

void explain_run(session& run)
{
    const auto [data, found, names] = learn_partition(run, false, true);
    std::vector<vertex> asked;
    for (const std::string& word : run.args().all("vertex"))
        asked.push_back(find_vertex(run.args(), data, word));
    const std::vector<explanation> reasons = data.graph.explain(found, asked);
    explanation_output output(run, data, names);
    for (std::size_t i = 0; i < asked.size(); ++i)
        output.add(asked[i], reasons[i], std::ranges::count(found.details.seeds, asked[i]) != 0);
}

void explain_prediction(session& run)
{
    const predicted_partition found = predict_partition(run, false);
    std::vector<vertex> seeds;
    for (const io::label& each : found.data.labels.labels)
        seeds.push_back(each.vertex);
    explanation_output output(run, found.data, found.names);
    for (const std::string& word : run.args().all("vertex")) {
        const vertex v = find_vertex(run.args(), found.data, word);
        explanation why =
            found.data.graph.explain(found.learned, found.communities, v, seeds, found.confidence);
        if (std::ranges::binary_search(found.newcomers, v))
            why.confidence = found.confidence[v];
        else
            run.warn(io::in_quotes(found.data.name(v)) +
                     " got its community in an earlier run; this is how the model sees it now");
        output.add(v, why, false);
    }
}

void run_explain(session& run)
{
    run.args().exactly_one_of({"vertex"});
    for (const char* of_a_run : {"communities", "resolution", "method"})
        run.args().at_most_one_of({"model", of_a_run});
    run.args().has("model") ? explain_prediction(run) : explain_run(run);
}

} // namespace

command explain_command()
{
    const option_group asking{"What to explain",
                              {{"vertex", "ID", "by its id or its name; may be given several times",
                                file_use::none, true},
                               model_option()}};
    option_group output = common_options();
    output.options.front().replaces.clear();
    return {"explain",
            "GRAPH",
            "Say why partition, or predict, put a vertex where it did",
            {"wcgcn explain edges.csv --features people.csv --labels known.csv --vertex 17",
             "wcgcn explain edges.csv --features people.csv --model club.model --previous "
             "communities.csv --vertex 35"},
            {asking, label_options(), finding_options(), feature_options(), name_options(), output,
             reading_options(), method_options()},
            run_explain};
}

} // namespace wcgcn
