// SPDX-License-Identifier: BSL-1.0

#include "plot/graph_picture.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace wcgcn::plot {
namespace {

constexpr double graph_width = 900;
constexpr double key_height = 34;
constexpr double legend_width = 230;

std::vector<point> place_nodes(const graph_scene& scene, point size)
{
    std::vector<std::size_t> group;
    for (const node& each : scene.nodes)
        group.push_back(each.symbol.style && !scene.of_communities ? *each.symbol.style + 1 : 0);
    const double margin = scene.of_communities ? 90 : 32;
    auto at = lay_out(group, scene.links, {size.x - 2 * margin, size.y - 2 * margin});
    for (point& p : at)
        p = {p.x + margin, p.y + margin};
    return at;
}

/// What a relative radius of 1 comes to. Vertices may touch; communities may not.
double unit_radius(const graph_scene& scene, const std::vector<point>& at)
{
    if (!scene.of_communities)
        return std::clamp(30 / std::pow(static_cast<double>(at.size()), 0.31), 1.5, 11.0);
    double unit = 58;
    for (std::size_t v = 0; v < at.size(); ++v) {
        for (std::size_t u = 0; u < v; ++u)
            unit =
                std::min(unit, 0.8 * std::hypot(at[u].x - at[v].x, at[u].y - at[v].y) /
                                   (scene.nodes[u].symbol.radius + scene.nodes[v].symbol.radius));
    }
    return std::max(unit, 6.0);
}

void add_links(element picture, const graph_scene& scene, const std::vector<point>& at)
{
    const double ink =
        std::clamp(1.9 / std::pow(static_cast<double>(scene.links.size()), 0.22), 0.2, 0.7);
    const element group =
        picture.add("g", {{"class", "background"}, {"fill", "none"}, {"stroke-opacity", ink}});
    if (scene.links.empty())
        return;

    // Lines that look alike share one path, which keeps the page small and quick.
    const double heaviest = std::ranges::max(scene.links, {}, &link::weight).weight;
    std::map<std::pair<style, double>, std::string> paths;
    for (const auto& [from, to, weight] : scene.links) {
        const style own = scene.nodes[from].symbol.style;
        const double width = scene.of_communities ? std::ceil(16 * weight / heaviest) : 2 * ink;
        paths[{own == scene.nodes[to].symbol.style ? own : style(), width}] +=
            'M' + coordinates(at[from]) + 'L' + coordinates(at[to]);
    }
    for (const auto& [look, path] : paths)
        group.add("path", {{"d", path},
                           {"stroke", colour(look.first, look.first ? 1 : std::min(0.8, 2 * ink))},
                           {"stroke-width", look.second}});
}

void add_nodes(element picture, const graph_scene& scene, const std::vector<point>& at, point size)
{
    const double unit = unit_radius(scene, at);
    std::vector<symbol> symbols;
    for (const node& each : scene.nodes) {
        symbol& drawn = symbols.emplace_back(each.symbol);
        drawn.radius = std::max(drawn.radius * unit, drawn.is_centre ? 7.5
                                                     : drawn.is_seed ? 4.5
                                                                     : 1.5);
    }
    std::vector<std::size_t> back_to_front(at.size());
    std::iota(back_to_front.begin(), back_to_front.end(), 0);
    std::ranges::stable_sort(back_to_front, {}, [&](std::size_t v) {
        return std::tuple(symbols[v].is_centre, symbols[v].is_seed, symbols[v].radius);
    });
    for (const std::size_t v : back_to_front)
        add_symbol(picture, at[v], symbols[v])
            .describe(scene.nodes[v].name, scene.nodes[v].community, scene.nodes[v].details);

    label_placer labels(picture, size);
    std::ranges::reverse(back_to_front);
    for (const std::size_t v : back_to_front) {
        if (!scene.nodes[v].label.empty())
            labels.place(at[v], symbols[v].radius * (symbols[v].is_centre ? 1.5 : 1.1),
                         shortened(scene.nodes[v].label, 24), symbols[v].is_centre ? 15 : 13);
    }
}

void add_entry(element picture, point at, const legend_entry& entry)
{
    add_symbol(picture, at, entry.symbol);
    add_label(picture, {at.x + 15, at.y}, entry.text, 13, "start");
}

} // namespace

void label_placer::place(point anchor, double clearance, const std::string& words, double size)
{
    const point half{0.3 * size * static_cast<double>(count_characters(words)) + 2, 0.55 * size};
    for (const point side : {point{0, -1}, point{0, 1}, point{1, 0}, point{-1, 0}}) {
        const point at{std::max(half.x, std::min(anchor.x + side.x * (clearance + half.x),
                                                 bounds_.x - half.x)),
                       anchor.y + side.y * (clearance + half.y)};
        const auto is_covered = [&](const auto& box) {
            return std::abs(box.first.x - at.x) < box.second.x + half.x &&
                   std::abs(box.first.y - at.y) < box.second.y + half.y;
        };
        if (at.y >= half.y && at.y <= bounds_.y - half.y &&
            std::ranges::none_of(taken_, is_covered)) {
            taken_.emplace_back(at, half);
            const element label = add_label(picture_, at, words, size);
            if (size > 13)
                label.set({{"font-weight", "bold"}});
            return;
        }
    }
}

void add_graph_picture(element parent, const graph_scene& scene)
{
    const point size{graph_width,
                     scene.nodes.size() <= 60 && !scene.of_communities ? 500.0 : 700.0};
    const element picture = add_picture(
        parent, {size.x + (scene.legend.empty() ? 0 : legend_width), size.y + key_height},
        "The graph, coloured by community");
    const std::vector<point> at = place_nodes(scene, size);
    add_links(picture, scene, at);
    add_nodes(picture, scene, at, size);

    point next{24, size.y + key_height / 2};
    for (const legend_entry& entry : scene.key) {
        add_entry(picture, next, entry);
        next.x += 45 + 6.5 * static_cast<double>(entry.text.size());
    }
    next = {size.x + 16, 32};
    for (const legend_entry& entry : scene.legend) {
        add_entry(picture, next, entry);
        next.y += 22;
    }
}

} // namespace wcgcn::plot
