// SPDX-License-Identifier: BSL-1.0

#include "support/karate.hpp"

#include <bgl_wcgcn/algorithms/leiden_partition.hpp>
#include <bgl_wcgcn/algorithms/modularity.hpp>
#include <bgl_wcgcn/algorithms/partition_metrics.hpp>
#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/modularity/leiden.hpp>
#include <bgl_wcgcn/src/modularity/regions.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/test/unit_test.hpp>

#include <random>

BOOST_AUTO_TEST_SUITE(modularity_and_leiden, *boost::unit_test::tolerance(1e-6))

namespace wc = bgl_wcgcn;
using graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS,
                                    boost::no_property, boost::property<boost::edge_weight_t, int>>;

namespace {

graph with_unit_weights(const auto& edges, std::size_t vertices)
{
    graph g(vertices);
    for (const auto& [u, v] : edges)
        add_edge(u, v, 1, g);
    return g;
}

} // namespace

BOOST_AUTO_TEST_CASE(modularity_is_the_sum_over_all_pairs)
{
    constexpr std::size_t size = 12;
    wc::detail::random_stream random(3);
    graph g(size);
    double weights[size][size]{};
    double degrees[size]{};
    double total = 0;
    std::vector<std::optional<char>> labels(size);
    for (std::size_t u = 0; u < size; ++u) {
        if (u > 1)
            labels[u] = "abc"[random.below(3)];
        for (std::size_t v = 0; v < u; ++v) {
            const auto weight = static_cast<int>(random.below(4));
            add_edge(u, v, weight, g);
            weights[u][v] = weights[v][u] = weight;
            degrees[u] += weight;
            degrees[v] += weight;
            total += 2 * weight;
        }
    }
    for (const double resolution : {0.0, 1.0, 2.5}) {
        double expected = 0;
        for (std::size_t u = 0; u < size; ++u)
            for (std::size_t v = 0; v < size; ++v)
                if (u == v || (labels[u] && labels[u] == labels[v]))
                    expected += weights[u][v] - resolution * degrees[u] * degrees[v] / total;
        BOOST_TEST(wc::modularity(g, labels.data(), resolution) == expected / total);
    }
    BOOST_CHECK_THROW(wc::modularity(g, labels.data(), -1), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(leiden_reaches_the_karate_clubs_known_optimum)
{
    const graph g = with_unit_weights(karate_club::edges(), karate_club::members);
    std::mt19937 rng(1);

    std::vector<std::size_t> community(num_vertices(g));
    const wc::leiden_result result = wc::leiden_partition(g, community.data(), rng);
    const double quality = wc::modularity(g, community.data());

    BOOST_TEST(result.communities == 4U);
    BOOST_TEST(result.modularity == 0.4197896);
    BOOST_TEST(quality == result.modularity);
    BOOST_TEST(wc::leiden_partition(g, community.data(), rng, {.resolution = 0}).communities == 1U);
    BOOST_TEST(wc::leiden_partition(g, community.data(), rng, {.resolution = 3}).communities > 6U);
}

BOOST_AUTO_TEST_CASE(leiden_takes_graphs_without_structure)
{
    std::mt19937 rng;
    std::vector<int> community(4, -1);
    BOOST_TEST(wc::leiden_partition(graph(), community.data(), rng).communities == 0U);
    BOOST_TEST(wc::leiden_partition(graph(1), community.data(), rng).communities == 1U);
    BOOST_TEST(wc::modularity(graph(1), community.data()) == 0.0);
    graph pair(4);
    add_edge(1, 3, 1, pair);
    wc::leiden_partition(pair, community.data(), rng);
    BOOST_TEST(community == (std::vector{1, 0, 2, 0}));
    BOOST_CHECK_THROW(wc::leiden_partition(pair, community.data(), rng, {.passes = 0}),
                      std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(leiden_follows_the_weights)
{
    graph ring(4);
    for (std::size_t v = 0; v < 4; ++v)
        add_edge(v, (v + 1) % 4, v % 2 == 0 ? 1 : 9, ring);
    std::vector<int> community(4);
    wc::leiden_partition(ring, community.data(), std::mt19937());
    BOOST_TEST(community == (std::vector{0, 1, 1, 0}));
}

BOOST_AUTO_TEST_CASE(leiden_recovers_planted_communities_largest_first)
{
    const auto planted = wc::plant_graph({.sizes = {400, 300, 200, 100}, .mean_degree = 16});
    const graph g = with_unit_weights(planted.edges(), planted.vertices());
    std::vector<std::uint32_t> community(planted.vertices());
    wc::leiden_partition(g, community.data(), std::mt19937());
    BOOST_TEST(wc::accuracy(community, planted.community) > 0.99);
}

BOOST_AUTO_TEST_CASE(leiden_leaves_connected_communities_that_no_move_improves)
{
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto planted = wc::plant_graph(
            {.sizes = {30, 30}, .mean_degree = 3, .mixing = 0.4, .degree_skew = 0.4}, seed);
        const wc::detail::random_stream random(seed);
        // The start puts unrelated vertices together.
        std::vector<std::uint32_t> start(planted.vertices());
        for (std::uint32_t v = 0; v < start.size(); ++v)
            start[v] = v % 3 == 0 ? wc::detail::none : v % 5;
        auto found = wc::detail::leiden_from(start, planted.adjacency, {.tolerance = 0}, random);
        BOOST_TEST(found ==
                   wc::detail::leiden_from(start, planted.adjacency, {.tolerance = 0}, random));

        const double reached = wc::detail::modularity(planted.adjacency, found);
        double best_moved = 0;
        std::vector<std::uint32_t> lowest_linked(found.size());
        std::iota(lowest_linked.begin(), lowest_linked.end(), 0);
        for (std::uint32_t u = 0; u < found.size(); ++u) {
            for (const std::uint32_t v : planted.adjacency.row_indices(u)) {
                const std::uint32_t own = std::exchange(found[u], found[v]);
                best_moved = std::max(best_moved, wc::detail::modularity(planted.adjacency, found));
                found[u] = own;
            }
            for (const auto& [a, b] : planted.edges())
                if (found[a] == found[b])
                    lowest_linked[a] = lowest_linked[b] =
                        std::min(lowest_linked[a], lowest_linked[b]);
        }
        BOOST_TEST(best_moved <= reached);
        BOOST_TEST(wc::adjusted_rand_index(lowest_linked, found) == 1.0);
    }
}

BOOST_AUTO_TEST_CASE(leiden_keeps_large_communities_without_triangles_apart)
{
    // Moves of single vertices merge some of these, or stall.
    const auto planted = wc::plant_graph(
        {.sizes = std::vector<std::size_t>(8, 3000), .mean_degree = 9, .mixing = 0.45});
    BOOST_TEST(wc::detail::lacks_local_structure(planted.adjacency));
    const graph g = with_unit_weights(planted.edges(), planted.vertices());
    std::vector<std::uint32_t> community(planted.vertices());
    const auto result = wc::leiden_partition(g, community.data(), std::mt19937());
    BOOST_TEST(wc::matched_accuracy(community, planted.community) > 0.85);
    BOOST_TEST(result.modularity > wc::modularity(g, planted.community.data()));
}

BOOST_AUTO_TEST_CASE(leiden_gives_the_same_on_any_number_of_threads)
{
    // Small communities have triangles, and large ones none.
    for (const std::size_t size : {40, 4000}) {
        const auto planted = wc::plant_graph(
            {.sizes = std::vector(36'000 / size, size), .mean_degree = 8, .mixing = 0.3});
        BOOST_TEST(wc::detail::lacks_local_structure(planted.adjacency) == (size > 40));
        const auto on = [&](unsigned threads) {
            return wc::detail::find_leiden_partition(planted.adjacency,
                                                     {.passes = 1, .threads = threads}, {7})
                .community;
        };
        BOOST_CHECK(on(1) == on(2));
    }
}

BOOST_AUTO_TEST_CASE(leiden_ignores_the_unit_of_the_weights)
{
    bgl_wcgcn::sparse_matrix edges = wc::plant_graph({.sizes = {100, 100, 100}}).adjacency;
    const auto expected = wc::detail::find_leiden_partition(edges, {}, {7}).community;
    for (const float weight : {1e-37F, 1e38F}) {
        std::ranges::fill(edges.values, weight);
        BOOST_CHECK(wc::detail::find_leiden_partition(edges, {}, {7}).community == expected);
    }
}

BOOST_AUTO_TEST_CASE(leiden_loses_next_to_nothing_by_ending_early)
{
    for (const double mixing : {0.2, 0.7}) {
        const auto planted = wc::plant_graph(
            {.sizes = std::vector<std::size_t>(200, 40), .mean_degree = 14, .mixing = mixing});
        const auto reached = [&](const wc::leiden_options& options) {
            return wc::detail::find_leiden_partition(planted.adjacency, options, {7}).modularity;
        };
        BOOST_TEST(reached({}) > reached({.tolerance = 0}) - 0.003);
    }
}

BOOST_AUTO_TEST_SUITE_END()
