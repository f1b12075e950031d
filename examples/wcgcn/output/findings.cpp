// SPDX-License-Identifier: BSL-1.0

#include "output/findings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace wcgcn {
namespace {

using bgl_wcgcn::evidence_source;

constexpr std::size_t most_lines = 10;

json ids_of(const inputs& data, const std::vector<vertex>& vertices)
{
    json ids = json::array();
    for (const vertex v : vertices)
        ids.push_back(data.ids[v]);
    return ids;
}

void tell_communities(session& run, const inputs& data, const outcome& found,
                      const std::vector<std::string>& names)
{
    const auto& communities = found.details.communities;
    run.say(io::counted(communities.size(), "community", "communities") + ':');
    json described = json::array();
    std::size_t listed = 0;
    for (const auto& each : communities) {
        json features = json::array();
        std::vector<std::string> telling;
        for (const auto& feature : each.features) {
            features.push_back({{"name", feature_name(data, feature.column)},
                                {"mean_inside", feature.mean_inside},
                                {"mean_outside", feature.mean_outside}});
            if (telling.size() < 3 && !data.feature_names[feature.column].empty())
                telling.push_back(feature_name(data, feature.column));
        }
        if (!each.tiny && ++listed <= most_lines)
            run.say("  " + io::in_quotes(names[each.label]) + ": " +
                    io::counted(each.size, "vertex", "vertices") + " around " +
                    io::in_quotes(data.name(each.centre)) +
                    (telling.empty() ? "" : ", high in " + io::in_quotes(telling)));
        described.push_back({{"name", names[each.label]},
                             {"size", each.size},
                             {"centre", data.ids[each.centre]},
                             {"conductance", each.conductance},
                             {"tiny", each.tiny},
                             {"features", std::move(features)}});
        if (!data.names.empty())
            described.back()["centre_name"] = data.name(each.centre);
    }
    if (listed > most_lines)
        run.say("  and " + std::to_string(listed - most_lines) + " more; --report lists all");
    if (listed < communities.size())
        run.say("  and " + tiny_groups(communities.size() - listed));
    run.report()["counts"]["communities"] = communities.size();
    run.report()["communities"] = std::move(described);
    run.report()["centres"] = ids_of(data, found.details.centres());
}

void tell_doubtful_seeds(session& run, const inputs& data, const outcome& found,
                         const std::vector<std::string>& names)
{
    const auto& seeds = found.details.doubtful_seeds;
    if (!seeds.empty())
        run.say(io::counted(seeds.size(), "label looks", "labels look") + " wrong, but stay" +
                (seeds.size() == 1 ? "s" : "") + " as given:");
    json described = json::array();
    for (const auto& seed : seeds) {
        if (described.size() < most_lines)
            run.say("  " + io::in_quotes(data.name(seed.vertex)) + " is labelled " +
                    io::in_quotes(names[seed.given]) + " and looks like " +
                    io::in_quotes(names[seed.likely]));
        described.push_back({{"vertex", data.ids[seed.vertex]},
                             {"given", names[seed.given]},
                             {"likely", names[seed.likely]},
                             {"doubt", seed.doubt}});
        if (!data.names.empty())
            described.back()["name"] = data.name(seed.vertex);
    }
    run.report()["doubtful_seeds"] = std::move(described);
}

void tell_evidence(session& run, const outcome& found)
{
    // The report's name for each source, and the summary's words.
    const std::map<evidence_source, std::pair<std::string, std::string>> names{
        {evidence_source::smoothed_features,
         {"smoothed_features", "the features of each vertex and of those around it"}},
        {evidence_source::own_features, {"own_features", "each vertex's own features"}},
        {evidence_source::one_feature, {"one_feature", "one feature column"}},
        {evidence_source::dense_groups, {"dense_groups", "where the edges are dense"}},
        {evidence_source::linking_pattern, {"linking_pattern", "which groups link to which"}},
        {evidence_source::degree, {"degree", "how many edges each vertex has"}},
        {evidence_source::nearby_labels, {"nearby_labels", "the labels nearby"}},
        {evidence_source::combinations,
         {"combinations", "learned combinations of features, edges and labels"}},
        {evidence_source::nothing, {"nothing", "nothing but chance"}}};
    std::string words;
    for (const auto& [source, share] : found.details.evidence) {
        run.report()["evidence"][names.at(source).first] = share;
        if (source == evidence_source::nothing && share < 0.5)
            run.say("the labels are too few to rule out chance (" + percent(share) +
                    "), and the confidence allows for that");
        else
            words += (words.empty() ? "" : "; ") + names.at(source).second +
                     (share < 1 ? " (" + percent(share) + ')' : "");
    }
    if (!words.empty())
        run.say("goes by " + words);
    if (const auto& range = found.details.expected_accuracy) {
        run.say("expected accuracy, from labels held out: " + percent(range->estimate) +
                ", likely " + percent(range->low) + " to " + percent(range->high));
        run.report()["expected_accuracy"] = {
            {"estimate", range->estimate}, {"low", range->low}, {"high", range->high}};
    }
}

void tell_what_does_not_fit(session& run, const inputs& data, const outcome& found)
{
    const auto& details = found.details;
    if (details.structureless)
        run.warn("the graph shows no more structure than a random one");
    if (details.sources_disagree)
        run.say("the edges and the features show two clear and different partitions; this is the " +
                std::string(details.evidence.front().source < evidence_source::dense_groups
                                ? "features'"
                                : "edges'"));
    run.report()["sources_disagree"] = details.sources_disagree;
    run.report()["structureless"] = details.structureless;

    if (!details.unexplained.empty())
        run.say("a group of " + io::counted(details.unexplained.size(), "vertex", "vertices") +
                " is unlike every labelled vertex; label one that is typical of it, such as " +
                io::in_quotes(data.name(details.unexplained.front())));
    run.report()["unexplained"] = ids_of(data, details.unexplained);

    if (!details.unreached.empty())
        run.say(io::counted(details.unreached.size(), "vertex is", "vertices are") +
                " unreached: no evidence, so no community");
    run.report()["counts"]["unreached"] = details.unreached.size();
}

} // namespace

std::string feature_name(const inputs& data, std::size_t column)
{
    return data.feature_names[column].empty() ? "column " + std::to_string(column + 1)
                                              : data.feature_names[column];
}

std::string percent(double share)
{
    return io::fixed(100 * share, 0) + '%';
}

std::string tiny_groups(std::size_t count)
{
    return io::counted(count, "tiny separate group");
}

void tell_findings(session& run, const inputs& data, const outcome& found,
                   const std::vector<std::string>& names)
{
    tell_communities(run, data, found, names);
    tell_evidence(run, found);
    tell_doubtful_seeds(run, data, found, names);
    tell_what_does_not_fit(run, data, found);
    for (const auto& round : found.details.centre_rounds)
        run.report()["centre_rounds"].push_back(
            {{"centres", ids_of(data, round.centres)}, {"centrality", round.centrality}});
}

} // namespace wcgcn
