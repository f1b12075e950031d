// SPDX-License-Identifier: BSL-1.0

#include "input/track_input.hpp"

#include "input/feature_input.hpp"
#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace wcgcn {
namespace {

io::time_options read_time_options(const arguments& args)
{
    io::time_options options{io::parse_window(args.text("window"))};
    if (args.has("window") && !options.window)
        args.refuse("window", "a length such as 3600, 15min, 1h, 1d, 1w or 1mo");
    args.at_most_one_of({"day-first", "month-first"});
    if (args.has("day-first") || args.has("month-first"))
        options.order =
            args.has("day-first") ? io::date_order::day_first : io::date_order::month_first;
    return options;
}

/// Runs `read`, and blames a file for what is wrong with its times.
template <class Read>
auto times_of_file(const std::string& path, Read read)
{
    try {
        return read();
    } catch (const std::invalid_argument& error) {
        throw io::input_error(path + ": " + error.what());
    }
}

} // namespace

option_group time_options()
{
    return {"Time",
            {{"window", "LENGTH",
              "of a snapshot, such as 3600, 15min, 1h, 1d, 1w or 1mo; not needed if the times "
              "number the snapshots"},
             {"day-first", "", "3/4/2021 is in April"},
             {"month-first", "", "3/4/2021 is in March"}}};
}

auto timed_input::schedule::take_until(std::int64_t window)
    -> std::span<const std::pair<std::int64_t, std::size_t>>
{
    const std::size_t first = taken;
    while (taken < rows.size() && rows[taken].first <= window)
        ++taken;
    return std::span(rows).subspan(first, taken - first);
}

timed_input::timed_input(session& run)
{
    read_edges(run);
    read_labels_and_features(run);
    run.report()["counts"]["vertices"] = ids().size();
    run.report()["counts"]["snapshots"] = windows_;
    run.lap("read");
}

void timed_input::read_edges(session& run)
{
    const std::string& path = run.args().operand();
    const io::time_options cutting = read_time_options(run.args());
    const io::read_options options = read_reading_options(run);
    std::vector<io::moment> moments;
    graph_ = io::parse_edge_list(
        io::read_text_file(path, options.encoding), options,
        [&](std::string_view cell) { moments.push_back(io::parse_moment(cell)); });
    tell_graph(run, graph_);
    times_of_file(path, [&] { timeline_.emplace(moments, cutting); });

    auto& rows = edge_schedule_.rows;
    for (const double value : timeline_->values(moments))
        rows.emplace_back(timeline_->window_of(value), rows.size());
    if (!std::ranges::is_sorted(rows))
        std::ranges::sort(rows);
    for (std::size_t i = 0; i < rows.size(); ++i)
        windows_ += i == 0 || rows[i].first != rows[i - 1].first ? 1 : 0;
    run.say(path + ": " + io::counted(windows_, "snapshot") + ", from " +
            timeline_->name(rows.front().first) + " to " + timeline_->name(rows.back().first));
}

void timed_input::read_labels_and_features(session& run)
{
    feature_input features(run, graph_, true);
    for (const std::string& doubt : io::doubts_about(ids()))
        run.warn(graph_.name + ": " + doubt);
    labels_ = read_labels(run, graph_, true);
    const std::string labels_path = run.args().text("labels");
    if (labels_.communities.size() == 1)
        throw io::input_error(labels_path + ": every label is " +
                              io::in_quotes(labels_.communities) +
                              "; label a second community, or leave out --labels");
    std::vector<std::string> label_times;
    for (const io::label& each : labels_.labels)
        label_times.push_back(labels_.times.empty() ? "" : labels_.times[each.time]);
    label_schedule_ = schedule_of(labels_path, label_times);

    features.screen(labels_, "labels");
    if (features.table().times.empty()) {
        fixed_features_ = std::move(features).matrix();
        fixed_features_.offsets.resize(ids().size() + 1);
        return;
    }
    timed_features_ = std::move(features.table());
    feature_schedule_ = schedule_of(run.args().text("features"), timed_features_.times);
    latest_feature_rows_.assign(ids().size(), io::no_row);
    run.say(run.args().text("features") + ": " +
            io::counted(io::encoded_names(timed_features_).size(), "feature") + ", with times");
}

/// A row without a time comes before all others.
auto timed_input::schedule_of(const std::string& path, const std::vector<std::string>& cells) const
    -> schedule
{
    schedule found;
    std::vector<std::size_t> timed_rows;
    const std::vector<double> values = times_of_file(path, [&] {
        std::vector<io::moment> moments;
        for (std::size_t row = 0; row < cells.size(); ++row) {
            if (io::is_missing(cells[row])) {
                found.rows.emplace_back(std::numeric_limits<std::int64_t>::min(), row);
            } else {
                moments.push_back(io::parse_moment(cells[row]));
                timed_rows.push_back(row);
            }
        }
        return timeline_->values(moments);
    });
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return values[i]; });
    for (const std::size_t i : order)
        found.rows.emplace_back(timeline_->window_of(values[i]), timed_rows[i]);
    if (!found.rows.empty() && found.rows.front().first > edge_schedule_.rows.back().first)
        throw io::input_error(
            path + ": every time is after the last edge's; count time alike in both files");
    return found;
}

bgl_wcgcn::sparse_matrix timed_input::features_of(const std::vector<std::uint32_t>& vertices) const
{
    if (!timed_features_.times.empty()) {
        std::vector<std::uint32_t> rows;
        rows.reserve(vertices.size());
        for (const std::uint32_t v : vertices)
            rows.push_back(latest_feature_rows_[v]);
        return io::encode(timed_features_, rows);
    }
    bgl_wcgcn::sparse_matrix chosen{.columns = fixed_features_.columns};
    for (const std::uint32_t v : vertices) {
        fixed_features_.for_each_in_row(
            v, [&](std::uint32_t column, float value) { chosen.append(column, value); });
        chosen.end_row();
    }
    return chosen;
}

std::optional<window_rows> timed_input::next()
{
    if (edge_schedule_.taken == edge_schedule_.rows.size())
        return std::nullopt;
    window_rows found{edge_schedule_.rows[edge_schedule_.taken].first};
    auto& vertices = found.vertices;
    // Whatever an earlier window left in `positions_` points at some other vertex, or at none.
    positions_.resize(ids().size());
    const auto attend = [&](std::uint32_t v) {
        if (positions_[v] >= vertices.size() || vertices[positions_[v]] != v) {
            positions_[v] = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back(v);
        }
    };

    for (const auto& [window, row] : edge_schedule_.take_until(found.window)) {
        const auto [source, target] = found.arcs.emplace_back(graph_.arcs[row]);
        attend(source);
        attend(target);
        if (!graph_.weights.empty())
            found.weights.push_back(graph_.weights[row]);
    }
    if (graph_.weights.empty()) { // Repeats then count once.
        std::ranges::sort(found.arcs);
        found.arcs.erase(std::unique(found.arcs.begin(), found.arcs.end()), found.arcs.end());
        found.weights.assign(found.arcs.size(), 1);
    }
    for (const auto& [window, row] : label_schedule_.take_until(found.window))
        found.labels.push_back(labels_.labels[row]);
    for (const auto& [window, row] : feature_schedule_.take_until(found.window)) {
        const std::uint32_t v = ids().find(timed_features_.ids[row]).value();
        latest_feature_rows_[v] = static_cast<std::uint32_t>(row);
        if (window == found.window)
            attend(v);
    }

    std::ranges::sort(vertices);
    for (std::uint32_t i = 0; i < vertices.size(); ++i)
        positions_[vertices[i]] = i;
    for (auto& arc : found.arcs)
        arc = {positions_[arc.first], positions_[arc.second]};
    found.features = features_of(vertices);
    return found;
}

} // namespace wcgcn
