// SPDX-License-Identifier: BSL-1.0

#include "plot/flow_plot.hpp"

#include "plot/flow_picture.hpp"
#include "plot/page.hpp"

#include <algorithm>

namespace wcgcn::plot {
namespace {

struct community_life {
    std::string first;
    std::string last;
    std::size_t largest = 0;
};

void add_lives(const document& page, const flow_history& history, const std::vector<style>& styles)
{
    std::map<std::string, community_life> lives;
    for (const flow_step& step : history.steps()) {
        for (const auto& [community, size] : step.sizes) {
            community_life& life =
                lives.try_emplace(community, community_life{step.time, {}}).first->second;
            life.last = step.time;
            life.largest = std::max(life.largest, size);
        }
    }
    const element table = add_table(page.add_section("Communities", "Click one to follow it."),
                                    {"name", "first seen", "last seen", "largest size"});
    std::size_t position = 0;
    for (const std::string& community : history.order()) {
        const auto& [first, last, largest] = lives.at(community);
        add_row(table, styles[position++], community, {first, last, std::to_string(largest)});
    }
}

void add_events(const document& page, const flow_history& history)
{
    const auto& steps = history.steps();
    if (std::ranges::all_of(steps, [](const flow_step& step) { return step.events.empty(); })) {
        page.add_section("Events", "There were none.");
        return;
    }
    const element table = add_table(page.add_section("Events"), {"time", "what happened"});
    for (const flow_step& step : steps) {
        for (const named_event& event : step.events) {
            const element row = table.add(
                "tr", {{"data-pick", (event.after.empty() ? event.before : event.after).at(0)}});
            row.add("td").text(step.time);
            row.add("td").text(describe(event));
        }
    }
}

} // namespace

void plot_flow(session& run, const flow_history& history)
{
    const document page(run, io::counted(history.order().size(), "community", "communities") +
                                 " over " + io::counted(history.steps().size(), "snapshot"));
    const std::vector<style> styles = add_flow_picture(page.figure(), history);
    if (page.is_page()) {
        add_lives(page, history, styles);
        add_events(page, history);
    }
    page.write();
}

} // namespace wcgcn::plot
