// SPDX-License-Identifier: BSL-1.0

// libFuzzer's targets, of which the variable PARSER names one. A reader may refuse its input with
// an `input_error`; any other exception is a finding, as is a result that contradicts itself.

#include "stored.hpp"

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>
#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>
#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/timeline.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace {

namespace io = bgl_wcgcn::io;

void insist(bool holds)
{
    if (!holds)
        std::abort();
}

void check(const bgl_wcgcn::sparse_matrix& matrix)
{
    insist(std::ranges::is_sorted(matrix.offsets) && matrix.offsets.back() == matrix.entries());
    insist(std::ranges::all_of(matrix.values, [](float value) { return std::isfinite(value); }));
    insist(std::ranges::all_of(matrix.indices, [&](std::size_t i) { return i < matrix.columns; }));
}

void check(const io::graph_file& graph)
{
    insist(graph.weights.empty() || graph.weights.size() == graph.arcs.size());
    insist(std::ranges::all_of(graph.weights, [](float w) { return w >= 0 && std::isfinite(w); }));
    for (const auto& [source, target] : graph.arcs)
        insist(graph.ids.find(graph.ids[source]) == source &&
               graph.ids.find(graph.ids[target]) == target);
    insist(graph.count_edges() <= graph.arcs.size());
    io::doubts_about(graph.ids);
    for (const io::vertex_attribute& attribute : graph.attributes) {
        io::labels_from_attribute(graph, attribute.name);
        if (graph.ids.size() < 100)
            io::features_from_attributes(graph, {.columns = {attribute.name}});
    }
}

/// `window` is the length of a snapshot as a user would write it.
void read_times(const io::input_file& file, const io::read_options& options,
                std::string_view window)
{
    std::vector<io::moment> moments;
    check(io::parse_edge_list(file, options, [&](std::string_view cell) {
        io::parse_window(cell);
        moments.push_back(io::parse_moment(cell));
    }));
    try {
        const io::timeline line(moments, {io::parse_window(window)});
        for (const double value : line.values(moments))
            insist(!line.name(line.window_of(value)).empty());
    } catch (const std::invalid_argument& error) {
        file.fail(error.what());
    }
}

void read(const std::string& parser, io::input_file file)
{
    if (parser == "model" || parser == "tracker")
        return load_and_use(parser, std::move(file));
    if (parser == "npy")
        return check(io::parse_npy(file));

    // The length varies the options, so that any sample file serves as a seed.
    const std::size_t variant = file.bytes.size() % 4;
    io::read_options options{.unweighted = variant == 3, .format = parser};
    if (variant >= 2)
        options.header = options.comments = variant == 2;
    io::decode_text(file);

    const auto ids = io::vertex_ids::counting(1, 9);
    if (parser == "ids") {
        io::parse_attributes(file, ids, options);
        for (const std::uint32_t vertex : io::parse_vertex_list(file, ids, options))
            insist(vertex < ids.size());
    } else if (parser == "labels") {
        const auto set = io::parse_labels(file, ids, {"", variant == 1, variant == 2}, options);
        for (const io::label& each : set.labels)
            insist(each.vertex < ids.size() && each.community < set.communities.size());
    } else if (parser == "features" || parser == "long" || parser == "lists" || parser == "prose") {
        const auto table = io::parse_feature_table(file, ids, {.timed = variant == 2}, options);
        check(io::encode(table, io::rows_of(table, ids)));
    } else if (parser == "times") {
        read_times(file, options, std::array{"", "1mo", "0.5", "1d"}[variant]);
    } else {
        if (parser == "mtx")
            check(io::parse_matrix_market(file));
        check(io::parse_graph(file, options));
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const char* const parser = std::getenv("PARSER");
    insist(parser != nullptr);
    try {
        read(parser, {"input.csv", {data, data + size}});
    } catch (const io::input_error& error) {
        insist(std::string_view(error.what()).starts_with("input.csv:"));
        insist(std::string_view(error.what()).find('\n') == std::string_view::npos);
    }
    return 0;
}
