// SPDX-License-Identifier: BSL-1.0

// gcn_partition where some communities, or all, have no label.

#include "support/karate.hpp"
#include "support/planted.hpp"

#include <numeric>
#include <set>

BOOST_AUTO_TEST_SUITE(communities)

using samples::planted;

namespace {

using numbers = std::vector<std::optional<std::size_t>>;

auto find_in(const samples::graph& g, wc::communities wanted, numbers& community)
{
    community.assign(num_vertices(g), 999);
    return wc::gcn_partition(g, wanted, samples::map_of(community), std::mt19937(1));
}

} // namespace

BOOST_AUTO_TEST_CASE(are_found_and_numbered_from_the_largest_down)
{
    // The planted ones are in that order too, so accuracy by name tests the numbering.
    for (const auto kind : {wc::planted_features::none, wc::planted_features::words}) {
        planted sample({.sizes = {160, 120, 80, 50}, .mixing = 0.1, .features = kind});
        for (const wc::communities wanted : {wc::communities{4}, wc::communities{}}) {
            const auto result = sample.run(wanted);
            BOOST_TEST(!result.structureless);
            BOOST_TEST(result.communities.size() == 4U);
            BOOST_TEST(sample.accuracy() > 0.97);
            for (const auto& profile : result.communities)
                BOOST_TEST(std::cmp_equal(sample.found[profile.centre], profile.label));
        }
    }
}

BOOST_AUTO_TEST_CASE(are_found_by_every_method)
{
    planted sample(
        {.sizes = {90, 60, 30}, .mixing = 0.05, .features = wc::planted_features::words});
    samples::for_each_method([&](const wc::partition_options& options) {
        BOOST_TEST(sample.run(wc::communities{3}, options).communities.size() == 3U);
        BOOST_TEST(sample.accuracy() > 0.8);
    });
}

BOOST_AUTO_TEST_CASE(split_the_karate_club)
{
    numbers community;
    find_in(samples::karate(), {2}, community);
    const auto factions = karate_club::factions();
    std::size_t right = 0;
    for (std::size_t v = 0; v < 34; ++v)
        right += (community[v] == community[0]) == (factions[v] == factions[0]) ? 1 : 0;
    BOOST_TEST(right >= 33U);
    BOOST_TEST(!find_in(samples::karate(), {}, community).structureless);
    BOOST_CHECK(community[0] != community[33]);
}

BOOST_AUTO_TEST_CASE(number_exactly_as_many_as_asked_on_any_graph)
{
    numbers community;
    for (const samples::edge_list& edges :
         {samples::path(12), samples::clique(12), samples::random_edges(12, 60, 1),
          samples::edge_list{{0, 1}, {2, 3}, {4, 5}, {6, 7}, {8, 9}, {10, 11}}}) {
        for (std::size_t count = 1; count <= 12; ++count) {
            const auto result = find_in(samples::make_graph(12, edges), {count}, community);
            BOOST_TEST(std::set(community.begin(), community.end()).size() == count);
            BOOST_TEST(std::ranges::is_sorted(result.communities, std::greater{},
                                              [](const auto& each) { return each.size; }));
            for (std::size_t v = 0; v < 12; ++v)
                BOOST_TEST(result.strengths[v][community[v].value()] ==
                           std::ranges::max(result.strengths[v]));
        }
    }
}

BOOST_AUTO_TEST_CASE(may_number_hundreds)
{
    planted sample({.sizes = std::vector<std::size_t>(200, 15), .mean_degree = 10, .mixing = 0.15});
    const std::size_t count = sample.run(wc::communities{}).communities.size();
    BOOST_TEST((count >= 195 && count <= 205), count << " communities");
}

BOOST_AUTO_TEST_CASE(found_from_edges_have_the_strengths_of_their_edges)
{
    // Two cliques and a bridge. Vertex 11 has only features, which say nothing, and 12 has nothing.
    samples::edge_list edges = samples::clique(6);
    for (const auto& [u, v] : samples::clique(5))
        edges.emplace_back(u + 6, v + 6);
    edges.emplace_back(0, 6);
    const samples::graph g = samples::make_graph(13, edges);
    wc::sparse_matrix features{.columns = 20};
    for (std::uint32_t v = 0; v < 13; ++v, features.end_row()) {
        if (v == 11)
            features.append(0, 1);
    }

    numbers community(13);
    const auto result = wc::gcn_partition(wc::attributed(g).features(wc::vertex_per_row(features)),
                                          wc::communities{}, community.data(), std::mt19937(1));
    const auto has = [&](std::size_t v, double first, double second) {
        const std::vector<float> row = result.strengths[v];
        return row.size() == 2 && std::abs(row[0] - first) + std::abs(row[1] - second) < 1e-5 &&
               result.confidence[v] == std::ranges::max(row);
    };
    // A vertex's own community counts one edge more.
    BOOST_TEST(has(0, 6.0 / 7, 1.0 / 7));
    BOOST_TEST(has(6, 1.0 / 6, 5.0 / 6));
    BOOST_TEST(has(7, 0, 1));
    BOOST_TEST(has(11, 6.0 / 11, 5.0 / 11));
    BOOST_TEST(has(12, 0, 0));
    BOOST_TEST(result.communities.front().size == 7U);
    BOOST_TEST(result.unreached == std::vector<std::size_t>{12});
}

BOOST_AUTO_TEST_CASE(grow_finer_with_the_resolution)
{
    numbers community;
    const auto count_at = [&](double resolution) {
        return find_in(samples::karate(), {.resolution = resolution}, community).communities.size();
    };
    BOOST_TEST(count_at(0.5) < count_at(1));
    BOOST_TEST(count_at(1) < count_at(3));
}

BOOST_AUTO_TEST_CASE(are_not_swamped_by_small_components)
{
    planted sample({.sizes = {150, 100, 60}, .mixing = 0.05});
    for (std::size_t pair = 0; pair < 300; ++pair)
        add_edge(310 + 3 * pair, 312 + 3 * pair, sample.g);

    numbers community;
    const auto result = find_in(sample.g, {}, community);
    BOOST_TEST(result.communities.size() == 303U);
    BOOST_TEST(std::ranges::count_if(result.communities,
                                     [](const auto& each) { return each.tiny; }) == 300);
    BOOST_TEST(result.unreached.size() == 300U);

    find_in(sample.g, {3}, community);
    for (std::size_t v = 0; v < 310; ++v)
        sample.found.push_back(static_cast<int>(community[v].value()));
    BOOST_TEST(sample.accuracy() > 0.97);
}

BOOST_AUTO_TEST_CASE(are_not_made_up_in_a_random_graph)
{
    for (const auto kind : {wc::planted_features::none, wc::planted_features::words}) {
        for (const double degree : {0.0, 3.0, 12.0}) {
            if (degree == 0 && kind == wc::planted_features::none)
                continue;
            planted sample({.sizes = {500},
                            .mean_degree = degree,
                            .mixing = 0,
                            .degree_skew = 0.3,
                            .features = kind,
                            .signal = 0});
            const auto result = sample.run(wc::communities{});
            BOOST_TEST(result.structureless);
            BOOST_TEST(std::ranges::count_if(result.communities,
                                             [](const auto& each) { return !each.tiny; }) == 1);
            BOOST_TEST(result.embedding.width() != 0U);
            BOOST_TEST(sample.run(wc::communities{3}).structureless);
        }
    }
}

BOOST_AUTO_TEST_CASE(leave_a_graph_without_evidence_unreached)
{
    numbers community;
    BOOST_TEST(find_in(samples::graph(0), {}, community).communities.empty());
    BOOST_TEST(find_in(samples::graph(3), {}, community).unreached.size() == 3U);
    BOOST_CHECK(community == numbers(3));
}

BOOST_AUTO_TEST_CASE(are_found_beside_labelled_ones)
{
    planted sample({.sizes = {60, 80, 140, 100}, .features = wc::planted_features::words});
    const auto seeds = sample.seeds({3, 1, 0});
    const auto after_the_labels = [](std::size_t i) { return 2 + static_cast<int>(i); };
    for (const wc::communities wanted : {wc::communities{4}, wc::communities{}}) {
        BOOST_TEST(sample.run(wanted.including(seeds, after_the_labels)).communities.size() == 4U);
        BOOST_TEST(sample.accuracy() > 0.97);
    }
    samples::check_refused(
        [&] { sample.run(wc::communities{4}.including(seeds, [](std::size_t) { return 7; })); },
        {"already"});
    samples::check_refused(
        [&] { sample.run(wc::communities{1}.including(seeds, after_the_labels)); },
        {"is 1", "2 that are labelled"});
}

BOOST_AUTO_TEST_CASE(are_described_by_features_beyond_chance)
{
    // Two cliques joined by one edge. Column 0 is high in the first; the others are noise.
    samples::edge_list edges = samples::clique(40);
    std::ranges::copy(samples::clique(40, 40), std::back_inserter(edges));
    edges.emplace_back(0, 40);
    const auto g = samples::make_graph(80, edges);
    std::mt19937 random(1);
    samples::feature_rows x(80, std::vector<double>(30));
    for (std::size_t v = 0; v < 80; ++v) {
        std::ranges::generate(x[v], [&] { return random() % 2; });
        x[v][0] = (v < 40 ? 4.5 : 0.5) + static_cast<double>(v % 2);
    }
    std::vector<int> community(80);
    const auto result = wc::gcn_partition(wc::attributed(g).features(samples::map_of(x)),
                                          wc::communities{2}, community.data(), std::mt19937(1));
    for (std::size_t v = 0; v < 80; ++v)
        BOOST_TEST(community[v] == (v < 40 ? 0 : 1));
    const auto& first = result.communities[0];
    BOOST_TEST(first.conductance == 1.0 / (40 * 39 + 1));
    BOOST_TEST_REQUIRE(first.features.size() == 1U);
    BOOST_TEST(first.features[0].column == 0U);
    BOOST_TEST(first.features[0].mean_inside == 5);
    BOOST_TEST(first.features[0].mean_outside == 1);
    BOOST_TEST(result.communities[1].features.empty());
}

BOOST_AUTO_TEST_CASE(refuse_an_impossible_count_or_resolution)
{
    numbers community;
    samples::check_refused([&] { find_in(samples::karate(), {0}, community); },
                           {"is 0", "at least 1"});
    samples::check_refused([&] { find_in(samples::karate(), {35}, community); },
                           {"is 35", "at most 34"});
    samples::check_refused([&] { find_in(samples::karate(), {.resolution = -1}, community); },
                           {"resolution"});
    BOOST_CHECK(community == numbers(34, 999));
}

BOOST_AUTO_TEST_CASE(that_are_many_have_whole_strengths_though_only_the_largest_are_kept)
{
    planted sample({.sizes = std::vector<std::size_t>(80, 25), .mixing = 0.3});
    const std::size_t alone = add_vertex(sample.g);
    const samples::seed_list seeds = sample.seeds({3});
    std::vector<int> found(alone + 1, -1);
    const auto run = [&](const auto& prior) {
        return wc::gcn_partition(sample.g, prior, wc::unassigned_as(samples::map_of(found), -1),
                                 std::mt19937(1));
    };
    const auto result = run(seeds);
    BOOST_TEST(result.unreached == std::vector{alone});
    double right = 0;
    for (std::size_t v = 0; v < alone; ++v) {
        const std::vector<float> strengths = result.strengths[v];
        BOOST_TEST(strengths.size() == 80U);
        BOOST_TEST(std::abs(std::reduce(strengths.begin(), strengths.end()) - 1) < 1e-4);
        BOOST_TEST(strengths[found[v]] == std::ranges::max(strengths));
        BOOST_TEST(strengths[found[v]] == result.confidence[v]);
        right += std::cmp_equal(found[v], sample.drawn.community[v]) ? 1 : 0;
    }
    BOOST_TEST(right / 2000 > 0.95);
    for (const auto& [v, label] : seeds)
        BOOST_TEST(result.confidence[v] == 1);
}

BOOST_AUTO_TEST_CASE(may_be_one_although_the_features_show_more)
{
    planted sample({.features = wc::planted_features::words});
    BOOST_TEST(sample.run(wc::communities{1}).communities.size() == 1U);
}

BOOST_AUTO_TEST_CASE(that_are_many_leave_a_labelled_one_only_its_own_members)
{
    planted sample({.sizes = std::vector<std::size_t>(100, 30),
                    .mixing = 0.7,
                    .features = wc::planted_features::words,
                    .feature_columns = 1000,
                    .signal = 0.8});
    const samples::seed_list seeds = sample.seeds({3, 0});
    const auto result = sample.run(
        wc::communities{}.including(seeds, [](std::size_t i) { return static_cast<int>(i) + 1; }));
    BOOST_TEST(result.communities.size() > 64U);
    BOOST_TEST(sample.accuracy(0) > 0.9);
    BOOST_TEST(std::ranges::count(sample.found, 0) < 100);
}

BOOST_AUTO_TEST_SUITE_END()
