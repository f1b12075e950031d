// SPDX-License-Identifier: BSL-1.0

#include "plot/atlas_layout.hpp"

#include "plot/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <span>

namespace wcgcn::plot {
namespace {

constexpr std::size_t most_by_links = 60; ///< The smaller groups lie in rings around these.

double gap_around(const disc& each)
{
    return 0.6 + 0.04 * each.radius;
}

point heading(point from, point to)
{
    const double length = std::hypot(to.x - from.x, to.y - from.y) + 1e-9;
    return {(to.x - from.x) / length, (to.y - from.y) / length};
}

std::vector<link> links_among(const network& graph, const std::vector<std::size_t>& group,
                              std::size_t count)
{
    std::vector<double> between(count * count);
    graph.for_each_arc([&](vertex u, vertex v) {
        if (const auto [a, b] = std::minmax(group[u], group[v]); a != b && b < count)
            ++between[a * count + b];
    });
    std::vector<link> links;
    for (std::size_t pair = 0; pair < between.size(); ++pair) {
        if (between[pair] > 0)
            links.push_back({pair / count, pair % count, between[pair]});
    }
    return links;
}

/// Draws the discs toward the middle, ever more gently, and pushes apart those that overlap.
void pack(std::span<disc> discs)
{
    constexpr int steps = 500;
    for (int step = 0; step < steps; ++step) {
        const double pull = std::max(0.0, 0.04 * (1 - 1.25 * step / steps));
        for (disc& each : discs)
            each.centre = {each.centre.x * (1 - pull * 0.7), each.centre.y * (1 - pull)};
        for (std::size_t b = 0; b < discs.size(); ++b) {
            for (std::size_t a = 0; a < b; ++a) {
                point& p = discs[a].centre;
                point& q = discs[b].centre;
                const double overlap = discs[a].radius + discs[b].radius + gap_around(discs[a]) +
                                       gap_around(discs[b]) - std::hypot(q.x - p.x, q.y - p.y);
                if (overlap <= 0)
                    continue;
                const point away = heading(p, q);
                const double share = discs[a].radius / (discs[a].radius + discs[b].radius);
                p = {p.x - (1 - share) * overlap * away.x, p.y - (1 - share) * overlap * away.y};
                q = {q.x + share * overlap * away.x, q.y + share * overlap * away.y};
            }
        }
    }
}

void ring(std::span<disc> discs, double inner)
{
    double width = 0;
    double angle = 2 * std::numbers::pi;
    for (disc& each : discs) {
        const double room = 2 * (each.radius + gap_around(each));
        if (angle + room / (inner + width / 2) > 2 * std::numbers::pi || room > width) {
            inner += std::exchange(width, room);
            angle = 0;
        }
        const double orbit = inner + width / 2;
        const double sweep = 2 * std::asin(room / 2 / orbit);
        each.centre = {orbit * std::sin(angle + sweep / 2), -orbit * std::cos(angle + sweep / 2)};
        angle += sweep;
    }
}

std::vector<disc> place_discs(const network& graph, const std::vector<std::size_t>& group,
                              const std::vector<std::vector<vertex>>& members)
{
    std::vector<disc> discs;
    for (const auto& each : members)
        discs.push_back({{}, std::sqrt(static_cast<double>(each.size()) / std::numbers::pi)});
    const std::size_t count = std::min(discs.size(), most_by_links);
    const double side = 3 * std::sqrt(static_cast<double>(group.size()));
    const auto middles =
        lay_out(std::vector<std::size_t>(count), links_among(graph, group, count), {side, side});
    for (std::size_t k = 0; k < count; ++k)
        discs[k].centre = {middles[k].x - side / 2, middles[k].y - side / 2};
    pack(std::span(discs).first(count));
    double reach = 0;
    for (const disc& each : std::span(discs).first(count))
        reach = std::max(reach,
                         std::hypot(each.centre.x, each.centre.y) + each.radius + gap_around(each));
    ring(std::span(discs).subspan(count), reach);
    return discs;
}

/// Spreads the members evenly over the unit disc, in their order from left to right and downward.
void spread_evenly(std::vector<vertex>& members, std::vector<point>& at)
{
    const auto size = static_cast<double>(members.size());
    const auto columns =
        static_cast<std::size_t>(std::ceil(2 * std::sqrt(size / std::numbers::pi)));
    std::ranges::sort(members, {}, [&](vertex v) { return std::pair(at[v].x, v); });
    auto first = members.begin();
    for (std::size_t column = 0; column < columns; ++column) {
        const double right =
            std::min(1.0, 2.0 * static_cast<double>(column + 1) / static_cast<double>(columns) - 1);
        const double x = right - 1 / static_cast<double>(columns);
        const double area =
            (std::asin(right) + right * std::sqrt(1 - right * right)) / std::numbers::pi + 0.5;
        const auto last = members.begin() + std::lround(area * size);
        std::ranges::sort(first, last, {}, [&](vertex v) { return std::pair(at[v].y, v); });
        for (auto v = first; v != last; ++v)
            at[*v] = {x, std::sqrt(1 - x * x) * (static_cast<double>(2 * (v - first) + 1) /
                                                     static_cast<double>(last - first) -
                                                 1)};
        first = last;
    }
}

} // namespace

atlas lay_out_atlas(const network& graph, const std::vector<std::size_t>& group)
{
    std::vector<std::vector<vertex>> members(std::ranges::max(group) + 1);
    for (vertex v = 0; v < group.size(); ++v)
        members[group[v]].push_back(v);
    atlas drawn{place_discs(graph, group, members), std::vector<point>(group.size())};
    std::vector<point>& at = drawn.places;
    std::minstd_rand rng;
    for (point& p : at)
        p = {static_cast<double>(rng()) / std::minstd_rand::max() - 0.5,
             static_cast<double>(rng()) / std::minstd_rand::max() - 0.5};

    // Each vertex moves to the mean of its neighbours. One in another group stands on the rim.
    constexpr int rounds = 8;
    constexpr int moves = 3;
    for (int move = 1; move <= rounds * moves; ++move) {
        std::vector<point> sums = at;
        std::vector<double> counts(at.size(), 1);
        const auto pull = [&](vertex v, vertex by) {
            const point to = group[v] == group[by] ? at[by]
                                                   : heading(drawn.discs[group[v]].centre,
                                                             drawn.discs[group[by]].centre);
            sums[v] = {sums[v].x + to.x, sums[v].y + to.y};
            ++counts[v];
        };
        graph.for_each_arc([&](vertex u, vertex v) {
            pull(u, v);
            pull(v, u);
        });
        // Rounded, since the sums depend on the order of the arcs.
        for (vertex v = 0; v < at.size(); ++v)
            at[v] = {static_cast<float>(sums[v].x / counts[v]),
                     static_cast<float>(sums[v].y / counts[v])};
        for (std::size_t k = 0; move % moves == 0 && k < members.size(); ++k)
            spread_evenly(members[k], at);
    }
    for (vertex v = 0; v < at.size(); ++v) {
        const auto& [centre, radius] = drawn.discs[group[v]];
        at[v] = {centre.x + radius * at[v].x, centre.y + radius * at[v].y};
    }
    return drawn;
}

} // namespace wcgcn::plot
