// SPDX-License-Identifier: BSL-1.0

#include "plot/atlas.hpp"

#include "plot/atlas_layout.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace wcgcn::plot {

void add_atlas(element parent, const partition_scene& scene, const inputs& data,
               const std::vector<std::string>& names)
{
    // The tiny communities share a disc, and the unreached vertices have the next.
    const std::size_t listed = scene.listed();
    std::vector<std::size_t> group;
    for (vertex v = 0; v < data.ids.size(); ++v)
        group.push_back(scene.style_of(v) ? std::min(*scene.style_of(v), listed) : listed + 1);
    const auto [discs, places] = lay_out_atlas(data.graph, group);
    const auto in_tenths = [](double length) { return std::lround(10 * length); };

    json drawn{{"unit", 10},
               {"discs", json::array()},
               {"communities", json::array()},
               {"notes", json::object()}};
    for (std::size_t k = 0; k < discs.size(); ++k) {
        const std::string title = k < listed    ? names[scene.by_size()[k]]
                                  : k == listed ? "tiny separate groups"
                                                : "unreached";
        drawn["discs"].push_back({in_tenths(discs[k].centre.x), in_tenths(discs[k].centre.y),
                                  in_tenths(discs[k].radius), shortened(title, 24)});
    }
    for (std::size_t rank = 0; rank < scene.by_size().size(); ++rank)
        drawn["communities"].push_back({names[scene.by_size()[rank]], colour(rank)});

    std::vector<std::string> ids;
    std::vector<long> numbers;
    for (vertex v = 0; v < data.ids.size(); ++v) {
        const node each = scene.vertex_node(v);
        const symbol& mark = each.symbol;
        ids.push_back(data.ids[v]);
        numbers.insert(
            numbers.end(),
            {in_tenths(places[v].x), in_tenths(places[v].y),
             mark.style ? static_cast<long>(*mark.style) : -1, std::lround(100 * mark.confidence),
             (mark.is_seed ? 1 : 0) + (mark.is_centre ? 2 : 0) + (mark.looks_wrong ? 4 : 0)});
        if (mark.looks_wrong)
            drawn["notes"][std::to_string(v)] = each.details;
    }
    drawn["ids"] = std::move(ids);
    drawn["names"] = data.names;
    drawn["numbers"] = std::move(numbers);
    parent.add("canvas", {{"role", "img"}, {"aria-label", "Every vertex, coloured by community"}});
    parent.add("div", {{"id", "atlas"}, {"hidden", "hidden"}})
        .text(drawn.dump(-1, ' ', false, json::error_handler_t::replace));
}

} // namespace wcgcn::plot
