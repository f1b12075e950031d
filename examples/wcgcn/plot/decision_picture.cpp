// SPDX-License-Identifier: BSL-1.0

#include "plot/decision_picture.hpp"

#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <cmath>

namespace wcgcn::plot {
namespace {

/// An axis from 0, in a few steps of 1, 2 or 5 times a power of ten.
struct axis {
    explicit axis(double largest)
    {
        for (int i = 0; step * 5 < largest; ++i)
            step *= i % 3 == 1 ? 2.5 : 2;
        ticks = std::max(1, static_cast<int>(std::ceil(largest / step)));
    }

    double share(double value) const { return value / (ticks * step); }
    std::string label(int tick) const { return bgl_wcgcn::io::fixed(tick * step, 0); }

    double step = 1;
    int ticks = 1;
};

} // namespace

void add_decision_picture(element parent, const std::vector<decision_point>& points)
{
    if (points.empty())
        return;
    constexpr point size{420, 290};
    constexpr double left = 52, right = size.x - 28, top = 26, bottom = size.y - 48;
    const element picture = add_picture(parent, size, "The decision graph");
    const axis across(std::ranges::max(points, {}, &decision_point::density).density);
    const axis up(std::ranges::max(points, {}, &decision_point::distance).distance);
    const auto place = [&](double density, double distance) {
        return point{std::lerp(left, right, across.share(density)),
                     std::lerp(bottom, top, up.share(distance))};
    };

    std::string grid;
    for (int tick = 0; tick <= across.ticks; ++tick) {
        const double x = place(tick * across.step, 0).x;
        grid += 'M' + coordinates({x, top}) + 'L' + coordinates({x, bottom});
        add_label(picture, {x, bottom + 14}, across.label(tick), 11);
    }
    for (int tick = 0; tick <= up.ticks; ++tick) {
        const double y = place(0, tick * up.step).y;
        grid += 'M' + coordinates({left, y}) + 'L' + coordinates({right, y});
        add_label(picture, {left - 10, y}, up.label(tick), 11, "end");
    }
    picture.add("path", {{"d", grid}, {"stroke", "#e2e4e8"}});
    add_label(picture, {(left + right) / 2, size.y - 12}, "density (SLP importance)", 12);
    add_label(picture, {-(top + bottom) / 2, 12}, "hops to a denser vertex", 12)
        .set({{"transform", "rotate(-90)"}});

    for (auto each = points.rbegin(); each != points.rend(); ++each) {
        symbol drawn = each->node.symbol;
        drawn.radius = drawn.is_centre ? 6.5 : 4;
        add_symbol(picture, place(each->density, each->distance), drawn)
            .describe(each->node.name, each->node.community, each->node.details);
    }
    label_placer labels(picture, size);
    for (const auto& [drawn, density, distance] : points) {
        if (!drawn.label.empty())
            labels.place(place(density, distance), 9, shortened(drawn.label, 16), 11);
    }
}

} // namespace wcgcn::plot
