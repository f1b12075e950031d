// SPDX-License-Identifier: BSL-1.0

#include "commands/learning.hpp"

#include "commands/method_options.hpp"
#include "output/progress_bar.hpp"
#include "output/trace.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace wcgcn {
namespace {

/// Nothing if the labels name every community.
std::optional<bgl_wcgcn::communities> read_wanted_communities(const arguments& args)
{
    if (args.text("communities", "auto") != "auto") {
        const auto count = io::to_number<std::size_t>(args.text("communities"));
        if (count.value_or(0) == 0)
            args.refuse("communities", "a number from 1 up, or auto");
        args.at_most_one_of({"communities", "resolution"});
        return {{.count = count}};
    }
    const bool labelled = args.has("labels") || args.has("label-attribute");
    if (labelled && !args.has("communities") && !args.has("resolution"))
        return std::nullopt;
    return {{.resolution = read_resolution(args)}};
}

void check_request(const arguments& args, const inputs& data, const request& given)
{
    const std::string labels = args.text("labels", args.operand());
    const std::size_t labelled = data.labels.communities.size();
    if (!given.wanted && labelled == 1)
        throw io::input_error(labels + ": every label is " +
                              io::in_quotes(data.labels.communities) +
                              "; label a second community, or pass --communities");
    const auto count = given.wanted ? given.wanted->count : std::nullopt;
    if (count && *count < labelled)
        throw io::input_error(labels + ": names " + std::to_string(labelled) +
                              " communities; raise --communities, or leave it out");
    if (count && *count > data.ids.size())
        throw io::input_error(args.operand() + ": has " +
                              io::counted(data.ids.size(), "vertex", "vertices") +
                              "; lower --communities");
}

/// Gives each community its position as its label, and returns the labels that they had.
std::vector<community> number_by_position(outcome& found)
{
    std::vector<community> requested;
    std::vector<community> position;
    for (auto& each : found.details.communities) {
        position.resize(std::max<std::size_t>(position.size(), each.label + 1));
        position[each.label] = static_cast<community>(requested.size());
        requested.push_back(std::exchange(each.label, position[each.label]));
    }
    for (auto& own : found.communities)
        own = own ? std::optional(position[*own]) : own;
    for (auto& seed : found.details.doubtful_seeds) {
        seed.given = position[seed.given];
        seed.likely = position[seed.likely];
    }
    found.details.model =
        found.details.model.renamed([&](community label) { return position[label]; });
    return requested;
}

/// A name for each that the run found: the `known` one, or else a whole number that none of those
/// is. After an earlier run, the numbers go on from its highest.
std::vector<std::string> community_names(const std::vector<std::string>& known,
                                         const std::vector<community>& found, bool continues)
{
    std::set<std::string> taken;
    std::size_t number = 0;
    for (const std::string& name : known) {
        const std::string& key = *taken.insert(io::community_key(name)).first;
        if (const auto whole = io::plain_number(key); whole && continues)
            number = std::max<std::size_t>(number, *whole + 1);
    }
    // Beside a community 0, a class named -1 would read back as unknown.
    number = std::max<std::size_t>(number, taken.contains("-1") ? 1 : 0);
    std::vector<std::string> names;
    for (const community requested : found) {
        while (taken.contains(std::to_string(number)))
            ++number;
        names.push_back(requested < known.size() ? known[requested] : std::to_string(number++));
    }
    return names;
}

void tell_changes(session& run, const seed_list& former, const outcome& found)
{
    const auto moved = static_cast<std::size_t>(std::ranges::count_if(
        former, [&](const auto& each) { return found.communities[each.first] != each.second; }));
    run.say(std::to_string(moved) + " of the " +
            io::counted(former.size(), "earlier vertex", "earlier vertices") + " moved");
    run.report()["counts"]["moved"] = moved;
}

} // namespace

option_group finding_options()
{
    return {"Communities",
            {{"communities", "K",
              "in all, with the labelled ones; auto finds K, and is the default without labels"},
             resolution_option(),
             {"previous", "FILE",
              "an earlier output, whose communities are kept unless the evidence is against them",
              file_use::read}}};
}

learned_partition learn_partition(session& run, bool keep_file, bool keep_model)
{
    const arguments& args = run.args();
    const auto wanted = read_wanted_communities(args);
    auto options = read_method_options(run);
    options.keep_model = keep_model;
    if (keep_model && options.method != bgl_wcgcn::method::automatic)
        throw usage_error("--method " + args.text("method") +
                          " keeps no model to save or to explain by; use the default");
    inputs data = read_inputs(run, args.operand(), keep_file);
    std::vector<std::string> known = data.labels.communities;
    const request given{as_seeds(data.labels), wanted,
                        as_seeds(read_previous(run, data.ids).communities, known)};
    check_request(args, data, given);
    run.lap("read");

    outcome found = [&] {
        progress_bar bar(run.quiet());
        trace epochs(run);
        return data.graph.partition(given, run.seed(), options, [&](const auto& now) {
            bar(now);
            epochs(now);
        });
    }();
    run.lap("compute");
    if (keep_model && !found.details.model)
        throw io::input_error(args.operand() +
                              ": has no edge and no features, so nothing is learned");
    if (!given.former.empty())
        tell_changes(run, given.former, found);
    std::vector<std::string> names =
        community_names(known, number_by_position(found), !given.former.empty());
    return {std::move(data), std::move(found), std::move(names)};
}

} // namespace wcgcn
