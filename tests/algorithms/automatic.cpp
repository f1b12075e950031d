// SPDX-License-Identifier: BSL-1.0

// The default method adapts to each kind of graph without being told.

#include "support/planted.hpp"

#include <numeric>

BOOST_AUTO_TEST_SUITE(automatic)

using samples::planted;
constexpr auto words = wc::planted_features::words;
constexpr auto dense = wc::planted_features::dense;

BOOST_AUTO_TEST_CASE(does_better_with_edges_and_features_than_with_either)
{
    wc::planted_options both{.sizes = {200, 200, 200},
                             .mean_degree = 4,
                             .mixing = 0.25,
                             .features = words,
                             .signal = 0.2};
    const auto accuracy = [](const wc::planted_options& options) {
        planted sample(options);
        return sample.accuracy_from(sample.seeds({2}));
    };
    wc::planted_options edges = both;
    edges.features = wc::planted_features::none;
    wc::planted_options features = both;
    features.mean_degree = 0;
    BOOST_TEST(accuracy(both) > std::max(accuracy(edges), accuracy(features)) + 0.03);
}

BOOST_AUTO_TEST_CASE(goes_by_edges_when_features_are_noise)
{
    for (const int labels : {1, 3}) {
        planted sample({.features = words, .signal = 0});
        BOOST_TEST(sample.accuracy_from(sample.seeds({labels})) > 0.97);
    }
}

BOOST_AUTO_TEST_CASE(goes_by_features_when_edges_are_noise)
{
    for (const int labels : {1, 3}) {
        planted sample({.mean_degree = 4, .mixing = 0.75, .features = words, .signal = 0.5});
        BOOST_TEST(sample.accuracy_from(sample.seeds({labels})) > 0.97);
    }
}

BOOST_AUTO_TEST_CASE(learns_from_edges_that_cross_communities)
{
    planted with_features({.sizes = {200, 200}, .mixing = 0.95, .features = words, .signal = 0.2});
    const auto seeds = with_features.seeds({3});
    BOOST_TEST(with_features.accuracy_from(seeds) > 0.98);
    BOOST_TEST(with_features.accuracy_from(seeds, {.method = wc::method::gcn}) < 0.95);

    planted bare({.sizes = {200, 200}, .mixing = 0.95});
    BOOST_TEST(bare.accuracy_from(bare.seeds({1})) > 0.98);
}

BOOST_AUTO_TEST_CASE(ignores_the_unit_of_each_column)
{
    for (const auto kind : {words, dense}) {
        planted sample(
            {.mean_degree = 3, .features = kind, .feature_columns = 100, .signal = 0.35});
        const auto seeds = sample.seeds({3});
        BOOST_TEST(sample.accuracy_from(seeds) > 0.9);
        const std::vector<int> before = sample.found;

        wc::sparse_matrix& x = sample.drawn.features;
        for (std::size_t entry = 0; entry < x.entries(); ++entry)
            x.values[entry] =
                std::ldexp(x.values[entry], 4 * static_cast<int>(x.indices[entry] % 11) - 20);
        sample.run(seeds);
        BOOST_TEST(sample.found == before);
    }
}

BOOST_AUTO_TEST_CASE(tells_three_communities_apart_by_one_measurement)
{
    planted sample({.sizes = {50, 50, 50}, .mean_degree = 0});
    for (const double outlier : {2000.0, 1e9}) {
        sample.set_features(1, [&](std::size_t v, std::size_t) {
            return v == 149 ? outlier
                            : static_cast<double>(1990 + 10 * sample.drawn.community[v] + v % 4);
        });
        BOOST_TEST(sample.accuracy_from(sample.seeds({2})) > 0.99);
    }
}

BOOST_AUTO_TEST_CASE(takes_zero_for_a_value_in_a_lone_indicator)
{
    planted sample({.sizes = {100, 100}, .mixing = 0.5});
    sample.set_features(1, [&](std::size_t v, std::size_t) { return sample.drawn.community[v]; });
    BOOST_TEST(sample.accuracy_from(sample.seeds({3})) == 1);
}

BOOST_AUTO_TEST_CASE(places_vertices_without_features_by_their_neighbours)
{
    planted sample({.mixing = 0.1, .features = words});
    std::vector<char> missing(400);
    for (std::size_t v = 0; v < 400; v += 2)
        missing[v] = 1;
    sample.found.resize(400);
    wc::gcn_partition(sample.net().missing(missing.data()), sample.seeds({2}), sample.found.data(),
                      std::mt19937(1));
    BOOST_TEST(sample.accuracy() > 0.97);
}

BOOST_AUTO_TEST_CASE(keeps_a_small_community_beside_one_ten_times_its_size)
{
    for (const auto kind : {wc::planted_features::none, words}) {
        planted sample({.sizes = {600, 60}, .mixing = 0.03, .features = kind, .signal = 0.4});
        sample.run(sample.seeds({2}));
        BOOST_TEST(sample.accuracy(0) > 0.95);
        BOOST_TEST(sample.accuracy(1) > 0.95);
    }
}

BOOST_AUTO_TEST_CASE(keeps_a_community_of_one_label_beside_others_of_thirty)
{
    for (const auto kind : {wc::planted_features::none, words}) {
        planted sample({.features = kind});
        sample.run(sample.seeds({1, 30}));
        BOOST_TEST(sample.accuracy(0) > 0.9);
        BOOST_TEST(sample.accuracy() > 0.95);
    }
}

BOOST_AUTO_TEST_CASE(is_within_a_point_of_a_gcn_on_weak_evidence_and_many_labels)
{
    for (const int labels : {20, 100}) {
        double lead = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            planted sample({.sizes = {300, 300, 300},
                            .mean_degree = 4,
                            .mixing = 0.3,
                            .features = words,
                            .signal = 0.15},
                           seed);
            const auto seeds = sample.seeds({labels});
            lead += sample.accuracy_from(seeds) -
                    sample.accuracy_from(seeds, {.method = wc::method::gcn});
        }
        BOOST_TEST(lead / 4 > -0.01);
    }
}

BOOST_AUTO_TEST_CASE(survives_and_reports_one_wrong_label_in_five)
{
    planted sample({.features = words});
    samples::seed_list seeds = sample.seeds({5});
    BOOST_TEST(sample.run(seeds).doubtful_seeds.empty());

    std::map<std::size_t, int> wrong;
    std::vector<bool> spoilt(4);
    for (auto& [v, label] : seeds) {
        if (!spoilt[label]) {
            spoilt[label] = true;
            label = wrong[v] = (label + 1) % 4;
        }
    }
    const auto result = sample.run(seeds);
    BOOST_TEST(sample.accuracy() > 0.97);
    BOOST_TEST(result.doubtful_seeds.size() == 4U);
    for (const auto& [v, given, likely, doubt] : result.doubtful_seeds) {
        BOOST_TEST(given == wrong.at(v));
        BOOST_TEST(std::cmp_equal(likely, sample.drawn.community[v]));
        BOOST_TEST(sample.found[v] == given);
        BOOST_TEST((doubt > 0.5 && doubt <= 1));
    }
}

BOOST_AUTO_TEST_CASE(is_about_as_confident_as_it_is_right)
{
    planted sample({.sizes = {300, 300, 300, 300},
                    .mean_degree = 4,
                    .mixing = 0.3,
                    .features = words,
                    .signal = 0.17});
    const auto result = sample.run(sample.seeds({5}));
    std::vector<std::pair<float, bool>> verdicts;
    double mean = 0;
    for (std::size_t v = 0; v < 1200; ++v) {
        verdicts.emplace_back(result.confidence[v],
                              std::cmp_equal(sample.found[v], sample.drawn.community[v]));
        mean += result.confidence[v] / 1200;
    }
    BOOST_TEST_REQUIRE(sample.accuracy() < 0.95);
    BOOST_TEST(std::abs(mean - sample.accuracy()) < 0.1);
    std::ranges::sort(verdicts);
    const auto errors = std::count_if(verdicts.begin() + 600, verdicts.end(),
                                      [](const auto& each) { return !each.second; });
    BOOST_TEST(static_cast<double>(errors) / 600 <= (1 - sample.accuracy()) / 2);
}

BOOST_AUTO_TEST_CASE(embeds_the_members_of_a_community_together)
{
    planted sample({.features = words});
    const auto embedding = sample.run(sample.seeds({1})).embedding;
    std::array<double, 2> likeness{};
    for (std::size_t v = 1; v < 400; ++v)
        likeness[sample.drawn.community[v] == sample.drawn.community[0] ? 1 : 0] +=
            std::inner_product(embedding[0].begin(), embedding[0].end(), embedding[v].begin(), 0.0);
    BOOST_TEST(likeness[1] / 99 > likeness[0] / 300 + 0.5);
}

BOOST_AUTO_TEST_CASE(reports_a_large_group_that_fits_no_seed)
{
    planted sample({.features = words, .signal = 0.4});
    BOOST_TEST(sample.run(sample.seeds({5})).unexplained.empty());

    const auto group = sample.run(sample.seeds({5, 5, 5, 0})).unexplained;
    const auto in_last =
        std::ranges::count_if(group, [&](std::size_t v) { return sample.drawn.community[v] == 3; });
    BOOST_TEST(in_last > 90);
    BOOST_TEST(group.size() < 110U);
}

// Here a random start holds least of the eigenvectors for the steps that can be afforded.
BOOST_AUTO_TEST_CASE(finds_plain_blocks_among_tens_of_thousands_of_vertices)
{
    planted sample({.sizes = {7000, 7000, 7000, 7000}, .mean_degree = 12, .mixing = 0.35});
    BOOST_TEST(sample.accuracy_from(sample.seeds({5})) > 0.85);
    BOOST_TEST(!sample.run(wc::communities{}).structureless);
}

BOOST_AUTO_TEST_CASE(sees_two_communities_left_out_of_four)
{
    planted sample({.mixing = 0.05});
    BOOST_TEST(sample.run(sample.seeds({20, 20, 0})).unexplained.size() == 200U);
}

BOOST_AUTO_TEST_CASE(loses_nothing_to_a_feature_that_is_coarse_or_idle)
{
    planted sample({.sizes = {160, 120, 80, 50}, .mixing = 0.05});
    for (const bool truthful : {true, false}) {
        sample.set_features(2, [&](std::size_t v, std::size_t column) {
            return (truthful ? sample.drawn.community[v] : v) % 2 == column ? 1 : 0;
        });
        BOOST_TEST(sample.accuracy_from(sample.seeds({2})) > 0.97);
        for (const wc::communities wanted : {wc::communities{4}, wc::communities{}}) {
            sample.run(wanted);
            BOOST_TEST(sample.accuracy() > 0.97);
        }
    }
}

BOOST_AUTO_TEST_CASE(places_an_isolated_vertex_by_features_that_the_edges_outweigh)
{
    planted sample({.mixing = 0.02});
    const auto seeds = sample.seeds({3});
    for (std::uint32_t k = 0; k < 4; ++k) {
        add_vertex(sample.g);
        sample.drawn.community.push_back(k);
    }
    // Only the seeds and the newcomers have a feature that tells their community.
    sample.set_features(12, [&](std::size_t v, std::size_t column) {
        const bool tells =
            v >= 400 || std::ranges::count(seeds, v, &samples::seed_list::value_type::first) != 0;
        return column == (tells ? sample.drawn.community[v] : 4 + v % 8) ? 1 : 0;
    });
    BOOST_TEST(sample.accuracy_from(seeds) == 1);
}

BOOST_AUTO_TEST_CASE(is_not_ruled_by_one_heavy_edge)
{
    planted sample({.sizes = {160, 120, 80, 50}, .mixing = 0.05});
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_weight_t, double>>
        g;
    for (const auto& [u, v] : sample.drawn.edges())
        add_edge(u, v, 1e-50, g);
    sample.found.resize(410);
    for (const double heavy : {1e-50, 1e-30}) {
        put(boost::edge_weight, g, *edges(g).first, heavy);
        wc::gcn_partition(g, wc::communities{}, sample.found.data(), std::mt19937(1));
        BOOST_TEST(sample.accuracy() > 0.97);
    }
}

BOOST_AUTO_TEST_CASE(splits_a_complete_bipartite_graph)
{
    samples::graph g;
    for (std::size_t i = 0; i < 400; ++i)
        add_edge(i / 20, 20 + i % 20, g);
    const auto found = samples::partition(g, {{0, 0}, {1, 0}, {20, 1}}, {});
    for (int v = 0; v < 40; ++v)
        BOOST_TEST(found.community[v].value() == v / 20);
}

BOOST_AUTO_TEST_CASE(refuses_a_run_that_cannot_fit_and_says_what_it_needs)
{
    const samples::graph g(1'000'000);
    std::vector<std::optional<int>> community(1'000'000);
    const wc::partition_options wide{.method = wc::method::gcn, .gcn = {.hidden_units = 65536}};
    BOOST_CHECK_EXCEPTION(wc::gcn_partition(g, samples::karate_leaders, samples::map_of(community),
                                            std::mt19937(1), wide),
                          wc::memory_error, [](const wc::memory_error& error) {
                              return std::string(error.what()).find("needs about 1709") !=
                                     std::string::npos;
                          });
}

BOOST_AUTO_TEST_SUITE_END()
