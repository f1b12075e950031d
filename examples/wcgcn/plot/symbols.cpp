// SPDX-License-Identifier: BSL-1.0

#include "plot/symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace wcgcn::plot {
namespace {

// Okabe and Ito's colours for colour-blind readers, with Tol's indigo in place of their black,
// which marks the seeds.
constexpr std::array<int, colours> palette{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                           0x56b4e9, 0xd55e00, 0x332288, 0xf0e442};
constexpr int no_community_grey = 0x999999;

/// Corners on a circle. Every other one lies at `inner` times the radius, as in a star.
struct polygon {
    int corners;
    double first_turn;
    double radius;
    double inner = 1;
};

constexpr polygon star{10, 0, 1.5, 0.55};
constexpr std::array polygons{polygon{4, 0.125, 1.25}, polygon{3, 0, 1.45}, polygon{4, 0, 1.25},
                              polygon{3, 0.5, 1.45}};

element add_polygon(element picture, point at, double radius, const polygon& shape)
{
    std::string points;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle =
            2 * std::numbers::pi * (shape.first_turn + static_cast<double>(corner) / shape.corners);
        const double reach = radius * shape.radius * (corner % 2 == 0 ? 1 : shape.inner);
        points += coordinates({at.x + reach * std::sin(angle), at.y - reach * std::cos(angle)});
        points += ' ';
    }
    return picture.add("polygon", {{"points", points}});
}

} // namespace

std::string colour(style of, double strength)
{
    const int full = of ? palette[*of % palette.size()] : no_community_grey;
    std::string text = "#";
    for (const int shift : {16, 8, 0}) {
        const double own = (full >> shift) & 255;
        const long channel =
            std::lround(strength <= 1 ? std::lerp(255.0, own, strength) : own * (2 - strength));
        for (const long digit : {channel / 16, channel % 16})
            text += "0123456789abcdef"[digit];
    }
    return text;
}

element add_symbol(element picture, point at, const symbol& drawn)
{
    if (drawn.looks_wrong)
        picture.add("circle", {{"cx", at.x},
                               {"cy", at.y},
                               {"r", 1.5 * drawn.radius + 2},
                               {"fill", "none"},
                               {"stroke", "#e00000"},
                               {"stroke-width", 2},
                               {"class", "wrong"},
                               {"pointer-events", "none"}});
    const std::size_t shape = drawn.style.value_or(0) / palette.size() % (polygons.size() + 1);
    const element added =
        drawn.is_centre ? add_polygon(picture, at, drawn.radius, star)
        : shape != 0    ? add_polygon(picture, at, drawn.radius, polygons[shape - 1])
                        : picture.add("circle", {{"cx", at.x}, {"cy", at.y}, {"r", drawn.radius}});

    const double strength = drawn.style ? 0.15 + 0.85 * drawn.confidence * drawn.confidence : 0;
    const bool is_marked = drawn.is_seed || drawn.is_centre;
    return added.set({{"fill", colour(drawn.style, strength)},
                      {"stroke", is_marked ? "black" : colour(drawn.style, 1.15)},
                      {"stroke-width", drawn.is_seed ? std::min(3.0, drawn.radius / 2.5)
                                                     : std::min(1.0, drawn.radius / 4)}});
}

void add_swatch(element parent, style of)
{
    add_symbol(parent.add("svg", {{"class", "swatch"}, {"viewBox", "-9 -9 18 18"}}), {}, {of});
}

} // namespace wcgcn::plot
