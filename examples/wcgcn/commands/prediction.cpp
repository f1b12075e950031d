// SPDX-License-Identifier: BSL-1.0

#include "commands/prediction.hpp"

#include <bgl_wcgcn/adaptors/io/storage.hpp>

#include <nlohmann/json.hpp>

namespace wcgcn {

option model_option()
{
    return {"model", "FILE", "the model that 'wcgcn partition' saved", file_use::read};
}

predicted_partition predict_partition(session& run, bool keep_file)
{
    const arguments& args = run.args();
    std::optional<feature_encodings> encodings; // A model that was saved from C++ has none.
    const auto saved =
        io::load<bgl_wcgcn::community_model<std::string>>(args.text("model"), encodings);
    inputs data = read_inputs(run, args.operand(), keep_file, encodings ? &*encodings : nullptr);
    earlier_result earlier = read_previous(run, data.ids);
    run.lap("read");

    std::vector<std::string> names = saved.labels();
    assignment communities(data.ids.size());
    for (const auto& [v, own] : as_seeds(earlier.communities, names))
        communities[v] = own;
    if (names.size() > saved.labels().size())
        throw io::input_error(args.text("previous") + ": has the community " +
                              io::in_quotes(names.back()) +
                              ", which the model lacks; give the output of the run that saved it");
    std::vector<vertex> newcomers;
    for (vertex v = 0; v < communities.size(); ++v) {
        if (!communities[v])
            newcomers.push_back(v);
    }

    earlier.confidence.resize(communities.size());
    model learned =
        saved.renamed([next = community{0}](const std::string&) mutable { return next++; });
    const std::vector<float> confidence =
        data.graph.predict(learned, newcomers, communities, earlier.confidence, run.threads());
    run.lap("compute");
    std::size_t unreached = 0;
    for (std::size_t i = 0; i < newcomers.size(); ++i) {
        earlier.confidence[newcomers[i]] = confidence[i];
        unreached += communities[newcomers[i]] ? 0 : 1;
    }
    run.say("predicted the communities of " +
            io::counted(newcomers.size() - unreached, "vertex", "vertices") +
            (unreached == 0 ? ""
                            : "; " + io::counted(unreached, "is", "are") +
                                  " unreached: no evidence, so no community"));
    run.report()["counts"]["predicted"] = newcomers.size() - unreached;
    run.report()["counts"]["unreached"] = unreached;
    return {std::move(data),
            std::move(learned),
            std::move(names),
            std::move(communities),
            std::move(earlier.confidence),
            std::move(newcomers)};
}

} // namespace wcgcn
