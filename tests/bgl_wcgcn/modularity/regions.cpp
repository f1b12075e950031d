// SPDX-License-Identifier: BSL-1.0

// Leiden on large graphs with hardly a triangle, held to the planted truth and to its own passes.

#include <bgl_wcgcn/algorithms/partition_metrics.hpp>
#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>
#include <bgl_wcgcn/src/modularity/excerpt.hpp>
#include <bgl_wcgcn/src/modularity/leiden.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/modularity/regions.hpp>

#include <boost/test/unit_test.hpp>

#include <set>

BOOST_AUTO_TEST_SUITE(regions)

namespace wc = bgl_wcgcn;
using wc::detail::random_stream;

namespace {

wc::planted_graph equal_communities(std::size_t count, std::size_t size, double mixing = 0.25)
{
    return wc::plant_graph({.sizes = std::vector(count, size), .mixing = mixing});
}

/// Appends a copy of `part`. Its edges lead `shift` vertices further, to another copy.
void append_copy(wc::planted_graph& whole, const wc::planted_graph& part, std::uint32_t shift,
                 std::uint32_t first_community)
{
    for (std::uint32_t u = 0; u < part.vertices(); ++u) {
        for (const std::uint32_t v : part.adjacency.row_indices(u))
            whole.adjacency.append(v + shift, 1);
        whole.adjacency.end_row();
        whole.community.push_back(first_community + part.community[u]);
    }
    whole.adjacency.columns = whole.vertices();
}

/// Appends a bipartite graph with the communities of `part`, each of twice the size.
void append_bipartite(wc::planted_graph& whole, const wc::planted_graph& part,
                      std::uint32_t first_community)
{
    const auto first = static_cast<std::uint32_t>(whole.vertices());
    append_copy(whole, part, first + static_cast<std::uint32_t>(part.vertices()), first_community);
    append_copy(whole, part, first, first_community);
}

double natural_accuracy(const wc::planted_graph& graph)
{
    BOOST_TEST(wc::detail::lacks_local_structure(graph.adjacency));
    return wc::matched_accuracy(
        wc::detail::natural_partition(graph.adjacency, 1, random_stream(1)).community,
        graph.community);
}

} // namespace

BOOST_AUTO_TEST_CASE(do_not_emerge_from_a_random_graph)
{
    for (const double skew : {0.0, 0.6}) {
        const auto noise =
            wc::plant_graph({.sizes = {5000}, .mean_degree = 5, .mixing = 0, .degree_skew = skew});
        BOOST_TEST(wc::detail::find_regions(noise.adjacency, random_stream(1)).of_vertex.empty());
    }
}

BOOST_AUTO_TEST_CASE(do_not_hide_the_communities_within_them)
{
    const auto half = equal_communities(8, 1000);
    wc::planted_graph twice = half;
    append_copy(twice, half, 8000, 8);
    BOOST_TEST(natural_accuracy(twice) > 0.97);
    const auto found = wc::detail::leiden(twice.adjacency, {}, random_stream(1));
    BOOST_TEST(wc::matched_accuracy(found, twice.community) > 0.97);
}

BOOST_AUTO_TEST_CASE(give_way_to_the_passes_where_a_graph_is_bipartite)
{
    wc::planted_graph bipartite;
    append_bipartite(bipartite, equal_communities(8, 1000), 0);
    BOOST_TEST(wc::detail::is_modular(bipartite.adjacency, random_stream(1)));

    for (const std::size_t size : {150, 1000}) {
        wc::planted_graph mixed = equal_communities(8, 2000);
        append_bipartite(mixed, equal_communities(4, size, 0.03), 8);
        BOOST_TEST(natural_accuracy(mixed) > 0.96);
    }
}

BOOST_AUTO_TEST_CASE(leave_no_crumbs_between_two_communities)
{
    const auto two = equal_communities(2, 8000, 0.15);
    const auto found = wc::detail::natural_partition(two.adjacency, 1, random_stream(1)).community;
    std::set<std::uint32_t> of_linked_vertices;
    for (const std::uint32_t v : two.adjacency.indices)
        of_linked_vertices.insert(found[v]);
    BOOST_TEST(of_linked_vertices.size() == 2U);
    BOOST_TEST(wc::matched_accuracy(found, two.community) > 0.97);
}

BOOST_AUTO_TEST_CASE(cost_no_modularity_at_any_resolution_or_weight)
{
    for (const auto& [resolution, weight] : {std::pair{10.0, 1.0F}, {1.0, 1e19F}, {1.0, 1e38F}}) {
        wc::sparse_matrix graph = equal_communities(8, 2000).adjacency;
        std::ranges::fill(graph.values, weight);
        const wc::leiden_options options{.resolution = resolution, .passes = 2};
        const auto score = [&](const auto& found) {
            return wc::detail::modularity(graph, found, options.resolution);
        };
        BOOST_TEST(score(wc::detail::leiden(graph, options, random_stream(1))) >
                   score(wc::detail::leiden_from({}, graph, options, random_stream(1))) - 0.01);
    }
}

BOOST_AUTO_TEST_CASE(an_excerpt_gives_the_scale_of_the_whole_graph)
{
    const auto graph = equal_communities(200, 100);
    std::vector<std::uint32_t> coarse = graph.community;
    for (std::uint32_t& k : coarse)
        k /= 4;
    const wc::detail::excerpt part(graph.adjacency, coarse, 20'000);
    BOOST_TEST(part.vertices.size() % 400 == 0U);
    BOOST_TEST(part.vertices.size() < graph.vertices() / 5);
    const double of_part = wc::detail::fitting_resolution(
        part.shares_in_graph(wc::detail::narrowed(graph.community, part.vertices)));
    // Newman's formula, for 200 equal communities that keep three quarters of their edges.
    const double within = 0.75 * 200;
    const double between = 0.25 * 200 / 199;
    BOOST_TEST(of_part == (within - between) / std::log(within / between),
               boost::test_tools::tolerance(0.03));
}

BOOST_AUTO_TEST_CASE(hundreds_of_faint_communities_are_found_at_their_scale)
{
    const auto graph = wc::plant_graph(
        {.sizes = std::vector<std::size_t>(300, 100), .mean_degree = 20, .mixing = 0.6});
    const auto found = wc::detail::natural_partition(graph.adjacency, 1, random_stream(1));
    BOOST_TEST(wc::matched_accuracy(found.community, graph.community) > 0.95);
}

BOOST_AUTO_TEST_SUITE_END()
