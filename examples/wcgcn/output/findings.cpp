// SPDX-License-Identifier: BSL-1.0

#include "output/findings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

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
    for (const auto& each : communities) {
        json features = json::array();
        std::vector<std::string> telling;
        for (const auto& feature : each.features) {
            features.push_back({{"name", feature_name(data, feature.column)},
                                {"mean_inside", feature.mean_inside},
                                {"mean_outside", feature.mean_outside}});
            if (telling.size() < 3 && !data.feature_names.empty())
                telling.push_back(feature_name(data, feature.column));
        }
        if (described.size() < most_lines)
            run.say("  " + io::in_quotes(names[each.label]) + ": " +
                    io::counted(each.size, "vertex", "vertices") + " around " +
                    io::in_quotes(data.ids[each.centre]) +
                    (telling.empty() ? "" : ", high in " + io::in_quotes(telling)));
        described.push_back({{"name", names[each.label]},
                             {"size", each.size},
                             {"centre", data.ids[each.centre]},
                             {"conductance", each.conductance},
                             {"features", std::move(features)}});
    }
    if (communities.size() > most_lines)
        run.say("  and " + std::to_string(communities.size() - most_lines) +
                " more; --report lists all");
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
            run.say("  " + io::in_quotes(data.ids[seed.vertex]) + " is labelled " +
                    io::in_quotes(names[seed.given]) + " and looks like " +
                    io::in_quotes(names[seed.likely]));
        described.push_back({{"vertex", data.ids[seed.vertex]},
                             {"given", names[seed.given]},
                             {"likely", names[seed.likely]},
                             {"doubt", seed.doubt}});
    }
    run.report()["doubtful_seeds"] = std::move(described);
}

void tell_what_does_not_fit(session& run, const inputs& data, const outcome& found)
{
    const auto& details = found.details;
    if (details.structureless)
        run.warn("the graph shows no more structure than a random one");
    run.report()["structureless"] = details.structureless;

    if (!details.unexplained.empty())
        run.say("a group of " + io::counted(details.unexplained.size(), "vertex", "vertices") +
                ", such as " + io::in_quotes(data.ids[details.unexplained.front()]) +
                ", fits no label well; label one of them, or pass --communities " +
                std::to_string(details.communities.size() + 1));
    run.report()["unexplained"] = ids_of(data, details.unexplained);

    if (!details.unreached.empty())
        run.say(io::counted(details.unreached.size(), "vertex is", "vertices are") +
                " unreached: no evidence, so no community");
    run.report()["counts"]["unreached"] = details.unreached.size();
}

} // namespace

std::string feature_name(const inputs& data, std::size_t column)
{
    return data.feature_names.empty() ? "column " + std::to_string(column + 1)
                                      : data.feature_names[column];
}

void tell_findings(session& run, const inputs& data, const outcome& found,
                   const std::vector<std::string>& names)
{
    tell_communities(run, data, found, names);
    tell_doubtful_seeds(run, data, found, names);
    tell_what_does_not_fit(run, data, found);
    for (const auto& round : found.details.centre_rounds)
        run.report()["centre_rounds"].push_back(
            {{"centres", ids_of(data, round.centres)}, {"centrality", round.centrality}});
}

} // namespace wcgcn
