// SPDX-License-Identifier: BSL-1.0

#include "output/track_output.hpp"

#include "plot/flow_plot.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace wcgcn {

track_output::track_output(session& run, const timed_input& input)
    : run_(run), input_(input), communities_(run.output())
{
    communities_.row({"vertex", "time", "community", "confidence"});
    if (run.args().has("forecast"))
        forecasts_.emplace(run.output("forecast"))
            .row({"vertex", "time", "community", "confidence"});
    if (run.args().has("events"))
        events_.emplace(run.output("events"));
    if (run.args().has("plot"))
        flow_.emplace();
}

std::string track_output::name(std::optional<std::size_t> number) const
{
    if (!number)
        return {};
    return input_.label_names().empty() ? std::to_string(*number)
                                        : input_.label_names().at(*number);
}

void track_output::add(const window_rows& rows, const track_step& step)
{
    const std::string time = input_.timeline().name(rows.window);
    const std::string next_time = input_.timeline().name(rows.window + 1);
    std::unordered_map<std::uint32_t, std::string> members;
    for (std::size_t i = 0; i < step.vertices.size(); ++i) {
        const auto& each = step.vertices[i];
        const std::string& id = each.key;
        communities_.row({id, time, name(each.community), io::fixed(each.confidence, 4)});
        if (forecasts_)
            forecasts_->row(
                {id, next_time, name(each.forecast), io::fixed(each.forecast_confidence, 4)});
        if (flow_ && each.community)
            members[rows.vertices[i]] = name(each.community);
    }

    std::vector<plot::named_event> events;
    for (const auto& event : step.events) {
        ++event_counts_[event.kind];
        events.push_back(with_names(event, [&](std::size_t number) { return name(number); }));
        if (events_)
            events_->add(time, events.back());
    }
    if (flow_)
        flow_->add(time, std::move(members), std::move(events));
    add_to_report(time, step);
}

void track_output::add_to_report(const std::string& time, const track_step& step)
{
    std::set<std::size_t> communities;
    std::size_t unreached = 0;
    for (const auto& each : step.vertices) {
        if (each.community)
            communities.insert(*each.community);
        else
            ++unreached;
    }
    unreached_ += unreached;
    last_state_ = io::counted(communities.size(), "community", "communities") +
                  " in the last snapshot, with a memory of " + io::fixed(step.memory, 2);
    if (run_.args().has("report"))
        run_.report()["snapshots"].push_back({{"time", time},
                                              {"vertices", step.vertices.size()},
                                              {"communities", communities.size()},
                                              {"unreached", unreached},
                                              {"events", step.events.size()},
                                              {"memory", step.memory},
                                              {"remembered_edges", step.remembered_edges}});
}

void track_output::finish()
{
    if (flow_)
        plot::plot_flow(run_, *flow_);
    std::string events;
    run_.report()["events"] = json::object();
    for (const auto& [kind, count] : event_counts_) {
        events += (events.empty() ? "" : ", ") + io::counted(count, to_string(kind));
        run_.report()["events"][to_string(kind)] = count;
    }
    run_.say(last_state_);
    run_.say("events: " + (events.empty() ? "none" : events));
    if (unreached_ != 0)
        run_.say(io::counted(unreached_, "row has", "rows have") +
                 " no community, for want of evidence at the time");
}

} // namespace wcgcn
