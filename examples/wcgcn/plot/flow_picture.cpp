// SPDX-License-Identifier: BSL-1.0

#include "plot/flow_picture.hpp"

#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace wcgcn::plot {
namespace {

constexpr std::size_t most_bars = 40;
constexpr std::size_t most_signs = 40;
constexpr double side_margin = 100;
constexpr double top_margin = 16;
constexpr double bar_width = 10;
constexpr double bar_gap = 7;
constexpr std::array event_signs{"+", "×", "M", "S", "↑", "↓"}; // In the order of event_kind.

struct bar {
    std::string community;
    std::size_t size = 0;
    double top = 0;
    double arrived = 0; ///< How much of its height the ribbons drawn so far take, on each side.
    double departed = 0;
};

/// A snapshot's bars by position. Its smaller communities share one, after all the others.
using bar_column = std::map<std::size_t, bar>;

class flow_drawing {
public:
    flow_drawing(element parent, const flow_history& history);

    const std::vector<style>& styles() const { return styles_; }

private:
    void make_columns();
    void stack_bars();
    void choose_styles();
    bool shows(bgl_wcgcn::event_kind kind) const
    {
        return !is_crowded_ || kind < bgl_wcgcn::event_kind::growth;
    }
    void add_ribbons(element group, std::size_t step);
    void add_bars(element picture, std::size_t step) const;
    void add_notes(element picture, std::size_t step) const;

    double x(std::size_t step) const { return side_margin + pitch_ * static_cast<double>(step); }
    double height(std::size_t members) const { return scale_ * static_cast<double>(members); }
    style style_at(std::size_t place) const { return styles_[place]; }

    std::size_t place_of(std::size_t step, const std::string& community) const
    {
        const auto place = order_.find(community);
        return place != order_.end() && columns_[step].contains(place->second) ? place->second
                                                                               : rest_;
    }

    const std::vector<flow_step>& steps_;
    std::map<std::string, std::size_t> order_;
    std::size_t rest_;
    std::vector<bar_column> columns_;
    std::vector<style> styles_; ///< By position.
    bool is_crowded_ = false;   ///< Then only the main events of the thicker bars get a sign.
    double pitch_ = std::max(30.0, 1100 / std::max(1.0, static_cast<double>(steps_.size()) - 1));
    double depth_ = 420;
    double scale_ = INFINITY;
};

void add_event_sign(element picture, point at, bgl_wcgcn::event_kind kind)
{
    const element sign = picture.add("g", {{"class", "background"}, {"pointer-events", "none"}});
    sign.add("circle",
             {{"cx", at.x}, {"cy", at.y}, {"r", 7}, {"fill", "white"}, {"stroke", "#222"}});
    add_label(sign, at, event_signs[static_cast<std::size_t>(kind)], 10);
}

flow_drawing::flow_drawing(element parent, const flow_history& history)
    : steps_(history.steps()), rest_(history.order().size())
{
    for (const std::string& community : history.order())
        order_.emplace(community, order_.size());
    make_columns();
    stack_bars();
    choose_styles();
    std::size_t events = 0;
    for (const flow_step& step : steps_)
        events += step.events.size();
    is_crowded_ = events > most_signs;
    const double width = x(std::max<std::size_t>(steps_.size(), 2) - 1) + side_margin;
    const element picture = add_picture(parent, {width, depth_ + 86}, "Communities over time")
                                .set({{"class", pitch_ > 30 ? "flow" : "flow wide"}});
    const element ribbons = picture.add("g", {{"fill-opacity", 0.4}});
    for (std::size_t step = 1; step < steps_.size(); ++step)
        add_ribbons(ribbons, step);
    for (std::size_t step = 0; step < steps_.size(); ++step)
        add_bars(picture, step);
    for (std::size_t step = 0; step < steps_.size(); ++step)
        add_notes(picture, step);
    add_label(picture, {12, depth_ + 34}, "time", 12, "start");

    for (std::size_t kind = 0;
         kind < event_signs.size() && shows(static_cast<bgl_wcgcn::event_kind>(kind)); ++kind) {
        const point at{side_margin + 90 * static_cast<double>(kind), depth_ + 68};
        add_event_sign(picture, at, static_cast<bgl_wcgcn::event_kind>(kind));
        add_label(picture, {at.x + 13, at.y}, to_string(static_cast<bgl_wcgcn::event_kind>(kind)),
                  13, "start");
    }
}

void flow_drawing::make_columns()
{
    for (const flow_step& step : steps_) {
        std::vector<bar> bars;
        for (const auto& [community, size] : step.sizes)
            bars.push_back({community, size});
        std::ranges::stable_sort(bars, std::greater(), &bar::size);
        bar_column& column = columns_.emplace_back();
        for (std::size_t i = 0; i < bars.size(); ++i) {
            if (i < most_bars)
                column[order_.at(bars[i].community)] = bars[i];
            else
                column.try_emplace(rest_, bar{"smaller ones"}).first->second.size += bars[i].size;
        }
        depth_ = std::max(depth_, 20 * static_cast<double>(column.size()));
    }
}

void flow_drawing::stack_bars()
{
    const auto members = [](const bar_column& column) {
        std::size_t sum = 0;
        for (const auto& [place, each] : column)
            sum += each.size;
        return sum;
    };
    const auto gaps = [](const bar_column& column) {
        return bar_gap * static_cast<double>(column.size());
    };
    for (const bar_column& column : columns_)
        scale_ = std::min(scale_, (depth_ - gaps(column)) /
                                      std::max(1.0, static_cast<double>(members(column))));
    for (bar_column& column : columns_) {
        double y = top_margin + (depth_ - gaps(column) - height(members(column))) / 2;
        for (auto& [place, each] : column)
            each.top = std::exchange(y, y + height(each.size) + bar_gap);
    }
}

/// The largest choose first. Each takes the colour that has least been next to it, or next but one.
void flow_drawing::choose_styles()
{
    std::vector<std::map<std::size_t, double>> nearness(rest_ + 1);
    std::vector<std::pair<std::size_t, std::size_t>> by_area(rest_);
    for (const bar_column& column : columns_) {
        for (auto own = column.begin(); own != column.end() && own->first != rest_; ++own) {
            by_area[own->first] = {by_area[own->first].first + own->second.size, own->first};
            auto other = std::next(own);
            for (double weight = 1; weight > 1e-4 && other != column.end(); weight /= 20, ++other) {
                nearness[own->first][other->first] += weight;
                nearness[other->first][own->first] += weight;
            }
        }
    }
    std::ranges::sort(by_area, std::greater());
    styles_.resize(rest_ + 1);
    std::array<double, colours> used{};
    for (const auto& [area, place] : by_area) {
        if (area == 0) // It never has a bar of its own.
            break;
        std::array<double, colours> clash = used;
        for (const auto& [other, weight] : nearness[place]) {
            if (styles_[other])
                clash[*styles_[other]] += weight;
        }
        styles_[place] = std::ranges::min_element(clash) - clash.begin();
        used[*styles_[place]] += 1e-6;
    }
}

void flow_drawing::add_ribbons(element group, std::size_t step)
{
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> moves;
    for (const auto& [ends, count] : steps_[step].moves)
        moves[{place_of(step - 1, ends.first), place_of(step, ends.second)}] += count;

    const double left = x(step - 1) + bar_width / 2;
    const double right = x(step) - bar_width / 2;
    const auto curve = [bend = (left + right) / 2](point from, point to) {
        return coordinates(from) + 'C' + coordinates({bend, from.y}) + ' ' +
               coordinates({bend, to.y}) + ' ' + coordinates(to);
    };
    for (const auto& [ends, count] : moves) {
        bar& from = columns_[step - 1].at(ends.first);
        bar& to = columns_[step].at(ends.second);
        const double band = height(count);
        const double start = from.top + std::exchange(from.departed, from.departed + band);
        const double end = to.top + std::exchange(to.arrived, to.arrived + band);
        if (band < 0.3) // Too thin to see.
            continue;
        group
            .add("path", {{"d", 'M' + curve({left, start}, {right, end}) + 'L' +
                                    curve({right, end + band}, {left, start + band})},
                          {"fill", colour(style_at(ends.first))}})
            .describe(from.community, to.community,
                      from.community + " → " + to.community + '\n' +
                          bgl_wcgcn::io::counted(count, "vertex", "vertices"));
    }
}

void flow_drawing::add_bars(element picture, std::size_t step) const
{
    for (const auto& [place, each] : columns_[step]) {
        std::string details = each.community + "\nat " + steps_[step].time + ": " +
                              bgl_wcgcn::io::counted(each.size, "vertex", "vertices");
        for (const named_event& event : steps_[step].events) {
            if (std::ranges::count(event.after, each.community) != 0)
                details += '\n' + describe(event);
        }
        picture
            .add("rect", {{"x", x(step) - bar_width / 2},
                          {"y", each.top},
                          {"width", bar_width},
                          {"height", std::max(1.0, height(each.size))},
                          {"fill", colour(style_at(place))}})
            .describe(each.community, each.community, details);
    }
}

/// The snapshot's time, its events, and the names of the communities that start or last to the end.
void flow_drawing::add_notes(element picture, std::size_t step) const
{
    const auto widest =
        static_cast<double>(std::max(steps_.front().time.size(), steps_.back().time.size()));
    if (step % static_cast<std::size_t>(std::ceil((7 * widest + 14) / pitch_)) == 0)
        add_label(picture, {x(step), depth_ + 34}, steps_[step].time, 12);

    const auto middle = [&](const bar& each) { return each.top + height(each.size) / 2; };
    for (const auto& [kind, before, after] : steps_[step].events) {
        // A death or a split shows on the bar that it befell, the others on the bar that they made.
        const bool on_earlier = step > 0 && (after.empty() || kind == bgl_wcgcn::event_kind::split);
        const std::size_t column = on_earlier ? step - 1 : step;
        const std::size_t place = place_of(column, (on_earlier ? before : after).at(0));
        if (place != rest_ && shows(kind) &&
            (!is_crowded_ || height(columns_[column].at(place).size) >= 14))
            add_event_sign(picture,
                           {x(column) + (on_earlier ? 8 : -8), middle(columns_[column].at(place))},
                           kind);
    }
    for (const auto& [place, each] : columns_[step]) {
        const std::string name = shortened(each.community, 12);
        if (step + 1 == steps_.size())
            add_label(picture, {x(step) + 10, middle(each)}, name, 12, "start");
        if (step == 0)
            add_label(picture, {x(step) - 17, middle(each)}, name, 12, "end");
        else if (step + 1 < steps_.size() && !columns_[step - 1].contains(place) &&
                 columns_[step + 1].contains(place) && height(each.size) >= 8)
            add_label(picture, {x(step) + 8, middle(each)}, name, 11, "start");
    }
}

} // namespace

std::vector<style> add_flow_picture(element parent, const flow_history& history)
{
    return flow_drawing(parent, history).styles();
}

} // namespace wcgcn::plot
