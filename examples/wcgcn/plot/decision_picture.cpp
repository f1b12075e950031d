// SPDX-License-Identifier: BSL-1.0

#include "plot/decision_picture.hpp"

#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace wcgcn::plot {
namespace {

/// A logarithmic axis, since a few hubs are far denser than all the rest.
struct axis {
    axis(double least, double most) : low(std::log(least)), high(std::max(std::log(most), low + 1))
    {
        const int skipped = high - low > 5 ? 3 : 1; // Then only the powers of ten.
        for (int i = 0;; i += skipped) {
            const double tick = std::array{1, 2, 5}[i % 3] * std::pow(10, std::floor(i / 3.0));
            if (std::log(tick) > high)
                break;
            if (std::log(tick) >= low)
                ticks.push_back(tick);
        }
    }

    double share(double value) const
    {
        return std::max(0.0, (std::log(value + 1e-9) - low) / (high - low));
    }

    double low;
    double high;
    std::vector<double> ticks;
};

std::string tick_label(double value)
{
    namespace io = bgl_wcgcn::io;
    return value < 1e4   ? io::fixed(value, 0)
           : value < 1e6 ? io::fixed(value / 1e3, 0) + 'k'
                         : io::fixed(value / 1e6, 0) + 'M';
}

} // namespace

void add_decision_picture(element parent, const std::vector<decision_point>& points)
{
    if (points.empty())
        return;
    constexpr point size{420, 290};
    constexpr double left = 52, right = size.x - 28, top = 26, bottom = size.y - 48;
    const element picture = add_picture(parent, size, "The decision graph");
    const auto [sparsest, densest] = std::ranges::minmax(points, {}, &decision_point::density);
    const axis across(std::max(0.5, 0.8 * sparsest.density), std::max(1.0, densest.density));
    const axis up(0.7,
                  std::max(1.0, std::ranges::max(points, {}, &decision_point::distance).distance));
    const auto place = [&](double density, double distance) {
        return point{std::lerp(left, right, across.share(density)),
                     std::lerp(bottom, top, up.share(distance))};
    };

    std::string grid;
    for (const double tick : across.ticks) {
        const double x = place(tick, 0).x;
        grid += 'M' + coordinates({x, top}) + 'L' + coordinates({x, bottom});
        add_label(picture, {x, bottom + 14}, tick_label(tick), 11);
    }
    for (const double tick : up.ticks) {
        const double y = place(0, tick).y;
        grid += 'M' + coordinates({left, y}) + 'L' + coordinates({right, y});
        add_label(picture, {left - 10, y}, tick_label(tick), 11, "end");
    }
    picture.add("path", {{"d", grid}, {"stroke", "#e2e4e8"}});
    add_label(picture, {(left + right) / 2, size.y - 12}, "density (SLP importance)", 12);
    add_label(picture, {-(top + bottom) / 2, 12}, "hops to a denser vertex", 12)
        .set({{"transform", "rotate(-90)"}});

    for (auto each = points.rbegin(); each != points.rend(); ++each) {
        symbol drawn = each->node.symbol;
        drawn.radius = drawn.is_centre ? 6.5 : each->distance < 1.5 && points.size() > 200 ? 2 : 4;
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
