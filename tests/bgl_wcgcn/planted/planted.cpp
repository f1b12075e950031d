// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/planted_sequence.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cmath>
#include <map>

BOOST_AUTO_TEST_SUITE(planted_graphs)

using namespace bgl_wcgcn;
using boost::test_tools::tolerance;

namespace {

double crossing_share(const planted_graph& graph)
{
    const auto edges = graph.edges();
    const auto crossing = std::ranges::count_if(edges, [&](const auto& edge) {
        return graph.community[edge.first] != graph.community[edge.second];
    });
    return static_cast<double>(crossing) / static_cast<double>(edges.size());
}

std::size_t largest_degree(const planted_graph& graph)
{
    std::size_t largest = 0;
    for (std::size_t v = 0; v < graph.vertices(); ++v)
        largest = std::max(largest, graph.adjacency.row_size(v));
    return largest;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_graph_has_the_sizes_degree_and_mixing_asked_for)
{
    for (const double mixing : {0.1, 0.9}) {
        const auto graph = plant_graph({.sizes = {3000, 2000, 1000}, .mixing = mixing});
        BOOST_TEST(detail::community_sizes(graph.community) == (std::vector{3e3, 2e3, 1e3}));
        BOOST_TEST(static_cast<double>(graph.adjacency.entries()) == 6e4, tolerance(0.01));
        BOOST_TEST(std::abs(crossing_share(graph) - mixing) < 0.01);
        BOOST_TEST(largest_degree(graph) < 40U);
    }
    BOOST_TEST(largest_degree(plant_graph({.sizes = {3000, 3000}, .degree_skew = 0.6})) > 200U);
}

BOOST_AUTO_TEST_CASE(the_seed_decides_the_graph)
{
    BOOST_CHECK(plant_graph({}, 1).adjacency == plant_graph({}, 1).adjacency);
    BOOST_CHECK(plant_graph({}, 1).adjacency != plant_graph({}, 2).adjacency);
}

BOOST_AUTO_TEST_CASE(features_carry_the_signal_asked_for)
{
    const auto words =
        plant_graph({.features = planted_features::words, .feature_columns = 4000, .signal = 0.6});
    double on_topic = 0;
    for (std::size_t v = 0; v < words.vertices(); ++v)
        for (const std::uint32_t word : words.features.row_indices(v))
            on_topic += word / 1000 == words.community[v] ? 1 : 0;
    BOOST_TEST(on_topic / static_cast<double>(words.features.entries()) == 0.6 + 0.4 / 4,
               tolerance(0.03));

    const auto dense = plant_graph({.features = planted_features::dense, .signal = 0.5});
    std::vector<double> means(800);
    for (std::size_t v = 0; v < dense.vertices(); ++v)
        dense.features.for_each_in_row(v, [&](std::uint32_t column, float x) {
            means[dense.community[v] * 200 + column] += x / 100;
        });
    double variance = 0;
    for (const double mean : means)
        variance += mean * mean / 800;
    BOOST_TEST(variance == 0.25, tolerance(0.15));
}

BOOST_AUTO_TEST_CASE(events_tell_how_the_sizes_changed)
{
    const auto sequence = plant_sequence({.start = {.sizes = std::vector<std::size_t>(8, 60)},
                                          .snapshots = 7,
                                          .births = 2,
                                          .deaths = 2,
                                          .merges = 2,
                                          .splits = 2,
                                          .growths = 2,
                                          .shrinkages = 2});
    std::map<event_kind, int> seen;
    for (std::size_t step = 1; step < sequence.size(); ++step) {
        auto sizes = detail::community_sizes(sequence[step - 1].graph.community);
        sizes.resize(20);
        for (const auto& [kind, before, after] : sequence[step].events) {
            ++seen[kind];
            if (kind == event_kind::birth)
                sizes[after[0]] = 60;
            else if (kind == event_kind::death)
                sizes[before[0]] = 0;
            else if (kind == event_kind::merge)
                sizes[after[0]] += std::exchange(sizes[before[1]], 0);
            else if (kind == event_kind::split)
                sizes[after[0]] -= sizes[after[1]] = std::floor(sizes[before[0]] * 2 / 5);
            else
                sizes[after[0]] +=
                    std::trunc(sizes[after[0]] / (kind == event_kind::growth ? 2 : -3));
        }
        auto actual = detail::community_sizes(sequence[step].graph.community);
        actual.resize(20);
        BOOST_TEST(actual == sizes);
    }
    BOOST_TEST(seen.size() == 6U);
    for (const auto& [kind, count] : seen)
        BOOST_TEST(count == 2);
}

BOOST_AUTO_TEST_CASE(edges_go_ahead_of_a_vertex_that_drifts)
{
    for (const std::size_t drift : {0U, 3U}) {
        const auto sequence = plant_sequence({.start = {.sizes = {2000, 2000}, .mixing = 0},
                                              .snapshots = 6,
                                              .switching = 0.02,
                                              .drift = drift});
        const planted_graph& today = sequence[4].graph;
        double ahead = 0;
        double all = 0;
        for (std::size_t v = 0; v < today.vertices(); ++v) {
            if (today.community[v] == sequence[5].graph.community[v])
                continue;
            for (const std::uint32_t u : today.adjacency.row_indices(v)) {
                ahead += today.community[u] != today.community[v] ? 1 : 0;
                ++all;
            }
        }
        BOOST_TEST(std::abs(ahead / all - (drift == 0 ? 0 : 3.0 / 7)) < 0.06);
    }
}

BOOST_AUTO_TEST_CASE(options_out_of_range_are_refused)
{
    BOOST_CHECK_THROW(plant_graph({.sizes = {}}), std::invalid_argument);
    BOOST_CHECK_THROW(plant_graph({.sizes = {50, 0}}), std::invalid_argument);
    BOOST_CHECK_THROW(plant_graph({.mixing = 1.5}), std::invalid_argument);
    BOOST_CHECK_THROW(plant_graph({.degree_skew = 1}), std::invalid_argument);
    BOOST_CHECK_THROW(plant_sequence({.snapshots = 0}), std::invalid_argument);
    BOOST_CHECK_THROW(plant_sequence({.deaths = 4}), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
