// SPDX-License-Identifier: BSL-1.0

#include "input/track_input.hpp"

#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace wcgcn {
namespace {

io::time_options read_time_options(const arguments& args, std::optional<io::date_order> order)
{
    io::time_options options{io::parse_window(args.text("window")), order};
    if (args.has("window") && !options.window)
        args.refuse("window", "a length such as 3600, 15min, 1h, 1d, 1w or 1mo");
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
              "number the snapshots"}}};
}

auto timed_input::schedule::take_until(std::int64_t window)
    -> std::span<const std::pair<std::int64_t, std::size_t>>
{
    const std::size_t first = taken;
    while (taken < rows.size() && rows[taken].first <= window)
        ++taken;
    return std::span(rows).subspan(first, taken - first);
}

timed_input::timed_input(session& run, const reading_so_far* earlier)
    : read_(earlier == nullptr ? reading_so_far() : *earlier)
{
    read_edges(run, earlier != nullptr);
    read_labels_and_features(run, earlier != nullptr);
    run.report()["counts"]["vertices"] = ids().size();
    run.report()["counts"]["snapshots"] = windows_;
    run.lap("read");
}

void timed_input::read_edges(session& run, bool resumes)
{
    const std::string& path = run.args().operand();
    const io::read_options options = read_reading_options(run);
    const io::time_options cutting = read_time_options(run.args(), options.dates);
    std::vector<io::moment> moments;
    graph_ = io::parse_edge_list(
        io::read_text_file(path, options.encoding, options.threads), options,
        [&](std::string_view cell) { moments.push_back(io::parse_moment(cell)); });
    tell_graph(run, graph_);
    if (!resumes)
        read_.timeline = times_of_file(path, [&] { return io::timeline(moments, cutting); });
    else if (options.dates)
        read_.timeline.settle_order(*options.dates);

    auto& rows = edge_schedule_.rows;
    for (const double value : times_of_file(path, [&] { return timeline().values(moments); }))
        rows.emplace_back(timeline().window_of(value), rows.size());
    if (!std::ranges::is_sorted(rows))
        std::ranges::sort(rows);
    if (resumes && rows.front().first <= read_.last_window)
        throw io::input_error(path + ": starts with the snapshot " +
                              timeline().name(rows.front().first) +
                              ", but the state has seen those up to " +
                              timeline().name(read_.last_window) + "; give later ones only");
    read_.last_window = rows.back().first;
    for (std::size_t i = 0; i < rows.size(); ++i)
        windows_ += i == 0 || rows[i].first != rows[i - 1].first ? 1 : 0;
    run.say(path + ": " + io::counted(windows_, "snapshot") + ", from " +
            timeline().name(rows.front().first) + " to " + timeline().name(rows.back().first));
}

void timed_input::read_labels_and_features(session& run, bool resumes)
{
    const arguments& args = run.args();
    if (resumes && args.has("labels") && read_.label_names.empty())
        throw usage_error("the state was tracked without labels, so it cannot go on with --labels");
    if (args.has("labels") && (resumes || args.has("save-state"))) {
        // A labelled vertex may belong to the snapshots of another run.
        const io::read_options options = read_reading_options(run);
        const std::size_t before = ids().size();
        graph_.add_vertices(io::parse_ids(io::read_text_file(args.text("labels"), options.encoding),
                                          options, ids()));
        if (ids().size() != before)
            run.say(args.text("labels") + ": names " +
                    io::counted(ids().size() - before, "vertex", "vertices") +
                    " that these snapshots lack");
    }
    const feature_encodings learned = read_.encodings;
    feature_input features(run, graph_, true, resumes ? &learned : nullptr);
    for (const std::string& doubt : io::doubts_about(ids()))
        run.warn(graph_.name + ": " + doubt);
    labels_ = read_labels(run, graph_, true);
    const std::string labels_path = run.args().text("labels");
    const seed_list renumbered = as_seeds(labels_, read_.label_names);
    for (std::size_t i = 0; i < renumbered.size(); ++i)
        labels_.labels[i].community = renumbered[i].second;
    if (read_.label_names.size() == 1)
        throw io::input_error(labels_path + ": every label is " +
                              io::in_quotes(labels_.communities) +
                              "; label a second community, or leave out --labels");
    std::vector<std::string> label_times;
    for (const io::label& each : labels_.labels)
        label_times.push_back(labels_.times.empty() ? "" : labels_.times[each.time]);
    label_schedule_ = schedule_of(labels_path, label_times);

    features.screen(labels_, "labels");
    read_.encodings = features.encodings();
    if (features.timed_table() == nullptr) {
        fixed_features_ = std::move(features).matrix(read_.encodings).to_sparse();
        fixed_features_.offsets.resize(ids().size() + 1);
        return;
    }
    timed_features_ = std::move(*features.timed_table());
    feature_schedule_ = schedule_of(run.args().text("features"), timed_features_.times);
    latest_feature_rows_.assign(ids().size(), io::no_row);
    run.say(run.args().text("features") + ": " +
            io::counted(io::encoded_names(read_.encodings.front()).size(), "feature") +
            ", with times");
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
        return timeline().values(moments);
    });
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return values[i]; });
    for (const std::size_t i : order)
        found.rows.emplace_back(timeline().window_of(values[i]), timed_rows[i]);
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
        return io::encode(timed_features_, rows, read_.encodings.front());
    }
    bgl_wcgcn::sparse_matrix chosen{.columns = fixed_features_.columns};
    for (const std::uint32_t v : vertices) {
        fixed_features_.for_each_in_row(
            v, [&](std::uint32_t column, float value) { chosen.append(column, value); });
        chosen.end_row();
    }
    return chosen;
}

/// Numbers go in their own order even if another window has text, so that no window's result
/// depends on what else the file holds.
void timed_input::sort_by_id(std::vector<std::uint32_t>& vertices) const
{
    std::ranges::sort(vertices);
    if (!ids().numbers().empty() || !io::to_number<double>(ids()[vertices.back()]))
        return;
    std::vector<std::string> texts;
    for (const std::uint32_t v : vertices)
        texts.push_back(ids()[v]);
    const io::vertex_ids own(std::move(texts));
    for (std::size_t i = 0; i < own.size(); ++i)
        vertices[i] = ids().find(own[i]).value();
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

    sort_by_id(vertices);
    for (std::uint32_t i = 0; i < vertices.size(); ++i)
        positions_[vertices[i]] = i;
    for (auto& arc : found.arcs)
        arc = {positions_[arc.first], positions_[arc.second]};
    found.features = features_of(vertices);
    return found;
}

} // namespace wcgcn
