// SPDX-License-Identifier: BSL-1.0

#include "support/planted.hpp"

#include <set>

BOOST_AUTO_TEST_SUITE(one_community)

BOOST_AUTO_TEST_CASE(is_the_planted_one_with_its_size_found_or_given)
{
    const samples::planted many({.sizes = std::vector<std::size_t>(200, 60), .mixing = 0.1});
    for (const int wanted : {0, 77, 199}) {
        std::vector<std::size_t> truth;
        for (std::size_t v = 0; v < many.drawn.vertices(); ++v) {
            if (std::cmp_equal(many.drawn.community[v], wanted))
                truth.push_back(v);
        }
        const std::vector<std::size_t> given(truth.begin(), truth.begin() + 3);
        for (const auto size : {std::optional<std::size_t>(), std::optional<std::size_t>(60)}) {
            std::vector<std::size_t> found;
            const auto result =
                wc::local_community(many.g, given, std::back_inserter(found), {size});
            BOOST_TEST(std::is_permutation(given.begin(), given.end(), found.begin()));
            BOOST_TEST(std::ranges::is_sorted(result.scores, std::greater()));
            BOOST_TEST(result.visited < many.drawn.vertices() / 2);

            const std::set<std::size_t> inside(found.begin(), found.end());
            const auto is_inside = [&](std::size_t v) { return inside.contains(v); };
            BOOST_TEST(std::ranges::count_if(truth, is_inside) >= 58);
            BOOST_TEST(found.size() <= size.value_or(62));

            double leaving = 0;
            double all = 0;
            for (const std::size_t v : found) {
                for (const std::size_t u :
                     boost::make_iterator_range(adjacent_vertices(v, many.g))) {
                    leaving += is_inside(u) ? 0 : 1;
                    ++all;
                }
            }
            BOOST_TEST(result.conductance == leaving / all, boost::test_tools::tolerance(1e-6));
        }
    }
}

BOOST_AUTO_TEST_CASE(ends_with_its_component_and_refuses_bad_members)
{
    const samples::graph g = samples::make_graph(8, samples::clique(5));
    const auto size_around = [&](const std::vector<std::size_t>& members,
                                 wc::local_options options) {
        std::vector<std::size_t> found;
        wc::local_community(g, members, std::back_inserter(found), options);
        return found.size();
    };
    BOOST_TEST(size_around({0, 0}, {}) == 5U);
    BOOST_TEST(size_around({0}, {100}) == 5U);
    BOOST_TEST(size_around({7}, {}) == 1U);
    samples::check_refused([&] { size_around({}, {}); }, {"members"});
    samples::check_refused([&] { size_around({8}, {}); }, {"8"});
    samples::check_refused([&] { size_around({0, 1}, {1}); }, {"size"});
}

BOOST_AUTO_TEST_CASE(is_not_the_whole_of_a_small_graph_with_weak_parts)
{
    const samples::planted four({.sizes = {250, 250, 250, 250}, .mean_degree = 8, .mixing = 0.3});
    for (std::size_t first = 0; first < 5; ++first) {
        std::vector<std::size_t> given;
        for (std::size_t v = 100 * first; given.size() < 3; ++v) {
            if (four.drawn.community[v] == four.drawn.community[100 * first])
                given.push_back(v);
        }
        std::vector<std::size_t> found;
        wc::local_community(four.g, given, std::back_inserter(found));
        BOOST_TEST(found.size() < 750U);
    }
}

BOOST_AUTO_TEST_SUITE_END()
