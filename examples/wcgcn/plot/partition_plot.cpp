// SPDX-License-Identifier: BSL-1.0

#include "plot/partition_plot.hpp"

#include "output/findings.hpp"
#include "plot/atlas.hpp"
#include "plot/decision_picture.hpp"
#include "plot/page.hpp"
#include "plot/partition_scene.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace wcgcn::plot {
namespace {

void add_communities(const document& page, const partition_scene& scene, const inputs& data,
                     const outcome& found, const std::vector<std::string>& names)
{
    constexpr std::size_t most_rows = 1000;
    const auto& profiles = found.details.communities;
    const bool has_features =
        std::ranges::any_of(profiles, [](const auto& each) { return !each.features.empty(); });
    std::vector<std::string> headings{"name", "size", "centre", "conductance"};
    if (has_features)
        headings.emplace_back("high in");

    const std::size_t tiny = profiles.size() - scene.listed();
    const element table = add_table(
        page.add_section(scene.listed() > most_rows ? "The thousand largest communities"
                                                    : "Communities",
                         "Click one for its members. The lower its conductance, the fewer of its "
                         "edges leave it." +
                             (tiny == 0 ? "" : " Not listed: " + tiny_groups(tiny) + '.')),
        headings);
    for (std::size_t rank = 0; rank < std::min(scene.listed(), most_rows); ++rank) {
        const auto& profile = profiles[scene.by_size()[rank]];
        std::vector<std::string> cells{std::to_string(profile.size), data.name(profile.centre),
                                       io::fixed(profile.conductance, 2)};
        if (has_features)
            cells.push_back(scene.telling_features(rank));
        add_row(table, rank, names[profile.label], cells);
    }
}

void add_doubtful_seeds(const document& page, const inputs& data, const outcome& found,
                        const std::vector<std::string>& names)
{
    if (found.details.doubtful_seeds.empty())
        return;
    const element table = add_table(
        page.add_section("Labels that look wrong", "They have a red ring, and stay as given."),
        {"vertex", "labelled", "looks like"});
    for (const auto& seed : found.details.doubtful_seeds) {
        const element row =
            table.add("tr", {{"data-find", data.name(seed.vertex)}, {"tabindex", 0.0}});
        for (const std::string& cell :
             {data.name(seed.vertex), names[seed.given], names[seed.likely]})
            row.add("td").text(cell);
    }
}

/// The centres and the highest peaks, then an even sample of the rest.
void add_decision_graph(const document& page, const partition_scene& scene, const inputs& data,
                        const outcome& found)
{
    constexpr std::size_t most_peaks = 200;
    constexpr std::size_t most_others = 800;
    constexpr std::size_t most_named = 4;
    const decision_values values = data.graph.decision_graph();
    std::vector<vertex> order(data.ids.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](vertex v) {
        return values.density[v] * static_cast<double>(values.distance[v]);
    });
    std::set<vertex> always_shown;
    for (const auto& each : found.details.communities) {
        if (!each.tiny)
            always_shown.insert(each.centre);
    }

    std::vector<decision_point> points;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const vertex v = order[i];
        if (i >= most_peaks && i % (1 + order.size() / most_others) != 0 &&
            !always_shown.contains(v))
            continue;
        // Distances are whole, so the many low ones are spread a little, each by its own amount.
        const auto hops = static_cast<double>(values.distance[v]);
        const double spread = hops < 3 ? hops * (0.45 * std::fmod(0.618034 * v, 1) - 0.2) : 0;
        points.push_back({scene.vertex_node(v), values.density[v], hops + spread});
        if (i < most_named && values.distance[v] > 1)
            points.back().node.label = data.name(v);
    }
    std::ranges::stable_sort(points, std::greater(),
                             [](const decision_point& each) { return each.node.symbol.is_centre; });
    add_decision_picture(
        page.add_section(
            "Decision graph",
            "A vertex that is dense, and far from any denser one, is a natural centre."),
        points);
}

} // namespace

void plot_partition(session& run, const inputs& data, const outcome& found,
                    const std::vector<std::string>& names)
{
    const document page(
        run, io::counted(data.ids.size(), "vertex", "vertices") + " in " +
                 io::counted(found.details.communities.size(), "community", "communities") +
                 (found.details.structureless ? ": no more structure than in a random graph" : ""));
    const partition_scene scene(data, found, names);
    if (page.is_page() && scene.needs_atlas())
        add_atlas(page.figure(), scene, data, names);
    else
        add_graph_picture(page.figure(), scene.graph(!page.is_page()));
    if (page.is_page()) {
        add_communities(page, scene, data, found, names);
        add_doubtful_seeds(page, data, found, names);
        add_decision_graph(page, scene, data, found);
    }
    page.write();
}

} // namespace wcgcn::plot
