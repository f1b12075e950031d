// SPDX-License-Identifier: BSL-1.0

// The loops that share a sparse matrix among threads, each against the plainest way to do the same.

#include <bgl_wcgcn/compact_matrix.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <map>

BOOST_AUTO_TEST_SUITE(sparse)

namespace engine = bgl_wcgcn::detail;
using bgl_wcgcn::sparse_matrix;
using entry_map = std::map<std::pair<std::uint32_t, std::uint32_t>, float>;

/// Unsorted, with loops, repeats, empty rows and small whole weights, some of them 0.
static sparse_matrix random_arcs(std::size_t vertices, std::size_t most_each, std::uint64_t seed)
{
    engine::random_stream random(seed);
    sparse_matrix arcs{.columns = vertices};
    for (std::size_t u = 0; u < vertices; ++u) {
        for (std::size_t left = random.below(most_each + 1); left > 0; --left)
            arcs.append(static_cast<std::uint32_t>(random.below(vertices)),
                        static_cast<float>(random.below(4)));
        arcs.end_row();
    }
    return arcs;
}

static entry_map sums_of(const sparse_matrix& matrix)
{
    entry_map sums;
    for (std::uint32_t u = 0; u < matrix.rows(); ++u)
        matrix.for_each_in_row(u, [&](std::uint32_t v, float weight) { sums[{u, v}] += weight; });
    return sums;
}

BOOST_AUTO_TEST_CASE(the_graph_rules_add_repeats_and_keep_the_heavier_direction)
{
    const sparse_matrix arcs = random_arcs(700, 500, 1);
    entry_map expected;
    for (const auto& [ends, weight] : sums_of(arcs)) {
        if (const auto [u, v] = ends; u != v && weight > 0)
            expected[{u, v}] = expected[{v, u}] = std::max(expected[{u, v}], weight);
    }
    const sparse_matrix edges = engine::simple_undirected(arcs, true, 2);
    BOOST_CHECK(sums_of(edges) == expected);
    BOOST_TEST(edges.entries() == expected.size());
    BOOST_CHECK(edges == engine::simple_undirected(arcs, true, 1));
    BOOST_CHECK(edges == engine::simple_undirected(edges, true, 2));
}

BOOST_AUTO_TEST_CASE(contraction_adds_the_weights_between_communities)
{
    const sparse_matrix edges = engine::simple_undirected(random_arcs(2000, 100, 2), true);
    std::vector<std::uint32_t> community(edges.rows());
    for (std::uint32_t v = 0; v < community.size(); ++v)
        community[v] = v * v % 97;
    const std::size_t count = engine::close_gaps(community);
    entry_map expected;
    for (const auto& [ends, weight] : sums_of(edges)) {
        if (community[ends.first] != community[ends.second])
            expected[{community[ends.first], community[ends.second]}] += weight;
    }
    const engine::engine_scope scope(2);
    const sparse_matrix contracted = engine::contract(edges, community, count);
    BOOST_TEST(contracted.rows() == count);
    BOOST_CHECK(sums_of(contracted) == expected);
}

BOOST_AUTO_TEST_CASE(connected_pieces_are_what_flooding_finds)
{
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const sparse_matrix edges =
            engine::simple_undirected(random_arcs(150, 2 + seed % 9, seed), false);
        std::vector<std::uint32_t> community(edges.rows());
        for (std::uint32_t v = 0; v < community.size(); ++v)
            community[v] = static_cast<std::uint32_t>(v % (1 + seed % 4));

        std::vector<std::uint32_t> lowest = engine::each_alone(edges.rows());
        for (std::vector<std::uint32_t> before; lowest != before;) {
            before = lowest;
            for (std::uint32_t u = 0; u < edges.rows(); ++u) {
                for (const std::uint32_t v : edges.row_indices(u))
                    lowest[u] = std::min(lowest[u], lowest[community[u] == community[v] ? v : u]);
            }
        }
        engine::close_gaps(lowest);
        BOOST_TEST(engine::connected_pieces(edges, community) == lowest);
    }
}

BOOST_AUTO_TEST_CASE(a_transpose_has_each_entry_across_the_diagonal_in_rising_order)
{
    const engine::engine_scope scope(2);
    for (const std::size_t most_each : {1, 20, 400}) {
        const sparse_matrix arcs = random_arcs(600, most_each, most_each);
        entry_map expected;
        for (const auto& [ends, weight] : sums_of(arcs))
            expected[{ends.second, ends.first}] = weight;
        const sparse_matrix turned = engine::transposed(arcs);
        BOOST_CHECK(sums_of(turned) == expected);
        for (std::size_t row = 0; row < turned.rows(); ++row)
            BOOST_REQUIRE(std::ranges::is_sorted(turned.row_indices(row)));
    }
}

BOOST_AUTO_TEST_CASE(a_compact_matrix_reads_dense_numbers_where_they_lie)
{
    using bgl_wcgcn::compact_matrix;
    std::vector<double> by_column{1, 0, 1e-40, 3, -2, 4};
    const bgl_wcgcn::dense_view<double> view{by_column.data(), 2, 3, 1, 2};
    const compact_matrix borrowed = compact_matrix::of(view).value();
    by_column[0] = 7;
    BOOST_CHECK(borrowed.to_sparse() == sparse_matrix({3, {0, 2, 4}, {0, 2, 1, 2}, {7, -2, 3, 4}}));
    for (const double bad : {1e39, std::nan("")}) {
        by_column[3] = bad;
        BOOST_TEST(!compact_matrix::of(view).has_value());
    }
}

BOOST_AUTO_TEST_CASE(a_compact_matrix_drops_zeros_and_refuses_disorder)
{
    using bgl_wcgcn::compact_matrix;
    const sparse_matrix ones{3, {0, 1, 1, 2}, {2, 0}, {1, 1}};
    BOOST_CHECK(compact_matrix(ones).to_sparse() == ones);
    BOOST_CHECK(compact_matrix({3, {0, 2, 2, 3}, {1, 2, 0}, {0, 1, 1}}).to_sparse() == ones);
    BOOST_CHECK_THROW(compact_matrix({3, {0, 2}, {1, 1}, {1, 1}}), std::invalid_argument);
    BOOST_CHECK_THROW(compact_matrix({3, {0, 1}, {3}, {1}}), std::invalid_argument);
    BOOST_CHECK_THROW(compact_matrix({3, {0, 2}, {0}, {1}}), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
