// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/algorithms/community_tracker.hpp>
#include <bgl_wcgcn/algorithms/partition_metrics.hpp>
#include <bgl_wcgcn/planted_sequence.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/test/unit_test.hpp>

#include <numeric>
#include <random>
#include <set>

BOOST_AUTO_TEST_SUITE(tracking)

namespace {

namespace wc = bgl_wcgcn;

using graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
using sequence = std::vector<wc::planted_snapshot>;
using finder = wc::community_tracker<std::uint32_t>;
using follower = wc::community_tracker<std::uint32_t, std::size_t>;
using step = finder::step_type;

const wc::tracker_options by_autoencoder{
    .partition = {.method = wc::method::autoencoder, .autoencoder = {.width = 16}}};

graph graph_of(const wc::planted_snapshot& drawn)
{
    const auto edges = drawn.graph.edges();
    return {edges.begin(), edges.end(), drawn.keys.size()};
}

template <class Tracker>
step feed(Tracker& tracker, const wc::planted_snapshot& drawn)
{
    const graph g = graph_of(drawn);
    wc::sparse_matrix features = drawn.graph.features;
    features.offsets.resize(drawn.keys.size() + 1);
    return tracker.update(wc::attributed(g).features(wc::vertex_per_row(features)),
                          drawn.keys.data());
}

std::vector<step> track(const sequence& snapshots, const wc::tracker_options& options = {})
{
    finder tracker(std::mt19937(1), options);
    std::vector<step> steps;
    for (const auto& drawn : snapshots)
        steps.push_back(feed(tracker, drawn));
    return steps;
}

std::vector<std::optional<std::size_t>> communities_of(const step& found)
{
    std::vector<std::optional<std::size_t>> communities;
    for (const auto& each : found.vertices)
        communities.push_back(each.community);
    return communities;
}

double agreement(const step& found, const wc::planted_snapshot& drawn)
{
    return wc::adjusted_mutual_information(communities_of(found), drawn.graph.community);
}

/// Cliques of the given keys, which must be distinct.
wc::planted_snapshot cliques(const std::vector<std::vector<std::uint32_t>>& groups)
{
    wc::planted_snapshot drawn;
    for (const auto& group : groups) {
        const auto first = static_cast<std::uint32_t>(drawn.keys.size());
        for (const std::uint32_t key : group) {
            for (std::uint32_t v = first; v < first + group.size(); ++v) {
                if (v != drawn.keys.size())
                    drawn.graph.adjacency.append(v, 1);
            }
            drawn.graph.adjacency.end_row();
            drawn.graph.community.push_back(first);
            drawn.keys.push_back(key);
        }
    }
    return drawn;
}

std::vector<std::uint32_t> ten_from(std::uint32_t first)
{
    std::vector<std::uint32_t> keys(10);
    std::iota(keys.begin(), keys.end(), first);
    return keys;
}

/// How many more vertices the forecasts get right than "the same as today" does.
long forecast_gain(const std::vector<step>& steps)
{
    long gain = 0;
    for (std::size_t t = 1; t < steps.size(); ++t) {
        for (std::size_t v = 0; v < steps[t].vertices.size(); ++v) {
            const auto& before = steps[t - 1].vertices.at(v);
            const auto outcome = steps[t].vertices[v].community;
            gain += (before.forecast == outcome ? 1 : 0) - (before.community == outcome ? 1 : 0);
        }
    }
    return gain;
}

} // namespace

BOOST_AUTO_TEST_CASE(reports_the_planted_events_and_keeps_the_planted_ids)
{
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const sequence snapshots = wc::plant_sequence(
            {.start = {.sizes = std::vector<std::size_t>(6, 50), .mean_degree = 20, .mixing = 0.05},
             .snapshots = 13,
             .births = 1,
             .deaths = 1,
             .merges = 1,
             .splits = 1,
             .growths = 1,
             .shrinkages = 1},
            seed);
        const auto steps = track(snapshots);
        std::map<std::size_t, std::uint32_t> planted_id;
        std::set<std::uint32_t> merged;
        const auto renamed = [&](const std::vector<std::size_t>& ids) {
            std::set<std::uint32_t> names;
            for (const std::size_t id : ids)
                names.insert(planted_id.at(id));
            return names;
        };
        for (std::size_t t = 0; t < steps.size(); ++t) {
            BOOST_TEST_INFO_SCOPE("seed " << seed << ", snapshot " << t);
            BOOST_TEST_REQUIRE(agreement(steps[t], snapshots[t]) > 0.999);
            const auto& planted = snapshots[t].events;
            BOOST_TEST_REQUIRE(steps[t].events.size() == planted.size());
            if (!planted.empty() && planted[0].kind == wc::event_kind::merge)
                merged.insert(planted[0].before.begin(), planted[0].before.end());
            for (std::size_t i = 0; i < planted.size(); ++i) {
                BOOST_CHECK(steps[t].events[i].kind == planted[i].kind);
                BOOST_CHECK(renamed(steps[t].events[i].before) ==
                            std::set(planted[i].before.begin(), planted[i].before.end()));
            }
            for (std::size_t v = 0; v < snapshots[t].keys.size(); ++v) {
                const std::uint32_t truth = snapshots[t].graph.community[v];
                std::uint32_t& known =
                    planted_id.try_emplace(steps[t].vertices[v].community.value(), truth)
                        .first->second;
                // Of two equal communities that merge, either may lend its id.
                if (!planted.empty() && planted[0].kind == wc::event_kind::merge &&
                    known == planted[0].before[1])
                    known = planted[0].after[0];
                // A split that undoes the merge brings the other id back.
                if (!planted.empty() && planted[0].kind == wc::event_kind::split &&
                    truth == planted[0].after[1] && merged.contains(known))
                    known = truth;
                BOOST_TEST_REQUIRE(known == truth);
            }
            for (std::size_t i = 0; i < planted.size(); ++i)
                BOOST_CHECK(renamed(steps[t].events[i].after) ==
                            std::set(planted[i].after.begin(), planted[i].after.end()));
        }
    }
}

BOOST_AUTO_TEST_CASE(remembers_long_where_snapshots_are_sparse_and_briefly_where_vertices_move)
{
    const sequence sparse = wc::plant_sequence({.start = {.mean_degree = 3, .mixing = 0.3}});
    const step last = track(sparse).back();
    BOOST_TEST(last.memory >= 0.8);
    BOOST_TEST(agreement(last, sparse.back()) > 0.97);
    BOOST_TEST(agreement(track(sparse, {.memory = 0}).back(), sparse.back()) < 0.4);

    const sequence restless = wc::plant_sequence({.start = {.mean_degree = 14}, .switching = 0.2});
    BOOST_TEST(track(restless).back().memory == 0.1);
    BOOST_TEST(agreement(track(restless).back(), restless.back()) > 0.9);
    BOOST_TEST(agreement(track(restless, {.memory = 0.95}).back(), restless.back()) < 0.5);
}

BOOST_AUTO_TEST_CASE(second_order_fusion_holds_two_snapshots)
{
    const auto steps = track({cliques({{0, 1}}), cliques({{1, 2}}), cliques({{2, 3}})},
                             {.fusion = wc::fusion::second_order});
    BOOST_TEST(steps[0].remembered_edges == 1U);
    BOOST_TEST(steps[1].remembered_edges == 2U);
    BOOST_TEST(steps[2].remembered_edges == 2U);
}

BOOST_AUTO_TEST_CASE(what_it_holds_stops_growing)
{
    // Edges are new in every snapshot, and so is a third of the vertices.
    wc::detail::tracker_engine engine({.memory = 0.95}, 0, false);
    std::vector<wc::detail::arrival> arrivals(300);
    std::vector<std::size_t> edges;
    std::vector<std::size_t> places;
    for (std::size_t t = 0; t < 60; ++t) {
        const auto found =
            engine
                .update({wc::plant_graph({.sizes = {150, 150}, .mean_degree = 4}, t).adjacency, {}},
                        arrivals, {})
                .step;
        edges.push_back(found.remembered_edges);
        places.push_back(0);
        for (std::size_t v = 0; v < arrivals.size(); ++v) {
            arrivals[v].place = v % 3 == 0 ? wc::detail::none : found.vertices[v].key;
            places.back() = std::max<std::size_t>(places.back(), found.vertices[v].key);
        }
    }
    BOOST_TEST(edges.back() < 1.05 * edges[25]);
    BOOST_TEST(places.back() < 2500U); // Of 6,200 vertices in all.
}

BOOST_AUTO_TEST_CASE(a_community_that_returns_has_its_old_id)
{
    const auto all = cliques({ten_from(0), ten_from(10), ten_from(20)});
    const auto steps = track({all, cliques({ten_from(20), ten_from(0)}), all});
    BOOST_CHECK(communities_of(steps[2]) == communities_of(steps[0]));
    BOOST_CHECK(steps[1].vertices[0].community == steps[0].vertices[20].community);
    const std::size_t away = steps[0].vertices[10].community.value();
    using events = std::vector<wc::community_event<std::size_t>>;
    BOOST_CHECK(steps[1].events == events({{wc::event_kind::death, {away}, {}}}));
    BOOST_CHECK(steps[2].events == events({{wc::event_kind::birth, {}, {away}}}));
}

BOOST_AUTO_TEST_CASE(snapshots_of_strangers_get_new_ids_and_forget_no_old_one)
{
    const auto first = cliques({ten_from(0), ten_from(10)});
    const auto steps = track({first, cliques({ten_from(20), ten_from(30)}),
                              cliques({ten_from(40), ten_from(50)}), first});
    std::set<std::optional<std::size_t>> ids;
    for (const step& each : steps) {
        for (const auto& id : communities_of(each))
            ids.insert(id);
    }
    BOOST_TEST(ids.size() == 6U);
    BOOST_CHECK(communities_of(steps[3]) == communities_of(steps[0]));
}

BOOST_AUTO_TEST_CASE(communities_come_out_of_a_merge_under_their_own_ids)
{
    std::vector<std::uint32_t> everybody(30);
    std::iota(everybody.begin(), everybody.end(), 0);
    const std::vector<std::uint32_t> two(everybody.begin() + 10, everybody.end());
    const auto apart = cliques({ten_from(0), ten_from(10), ten_from(20)});
    const auto steps = track({apart, apart, cliques({ten_from(0), two}), apart,
                              cliques({everybody}), cliques({everybody}), apart},
                             {.memory = 0});
    BOOST_CHECK(steps[5].vertices[0].community == steps[5].vertices[29].community);
    BOOST_CHECK(communities_of(steps[6]) == communities_of(steps[0]));
}

BOOST_AUTO_TEST_CASE(empty_and_tiny_snapshots_are_harmless)
{
    const auto all = cliques({ten_from(0), ten_from(10)});
    for (const auto& options : {wc::tracker_options{}, by_autoencoder}) {
        const auto steps =
            track({{}, all, {}, cliques({{0, 1}}), cliques({{3}, {99}}), all}, options);
        BOOST_CHECK(steps[0] == step());
        BOOST_CHECK(steps[2] == step());
        BOOST_CHECK(steps[3].vertices[0].community == steps[1].vertices[0].community);
        BOOST_CHECK(steps[4].vertices[0].community == steps[1].vertices[3].community);
        BOOST_CHECK(steps[4].vertices[1] == (wc::tracked_vertex<std::uint32_t, std::size_t>{99}));
        BOOST_CHECK(communities_of(steps[5]) == communities_of(steps[1]));
        for (const step& each : steps)
            BOOST_TEST(each.events.empty());
        BOOST_CHECK(communities_of(track({cliques({{7}}), cliques({{7, 8}})}, options)[1]) ==
                    std::vector<std::optional<std::size_t>>(2, 0));
    }
}

BOOST_AUTO_TEST_CASE(forecasts_beat_today_where_vertices_drift_and_equal_it_where_they_jump)
{
    wc::planted_sequence_options options{
        .start = {.mean_degree = 30, .mixing = 0.1}, .snapshots = 14, .switching = 0.05};
    BOOST_TEST(forecast_gain(track(wc::plant_sequence(options))) == 0);
    options.drift = 1;
    BOOST_TEST(forecast_gain(track(wc::plant_sequence(options))) > 80); // Of some 240 moves.
}

BOOST_AUTO_TEST_CASE(features_count_and_may_change)
{
    const sequence snapshots =
        wc::plant_sequence({.start = {.sizes = {60, 60, 60},
                                      .mean_degree = 4,
                                      .mixing = 0.55,
                                      .features = wc::planted_features::words,
                                      .feature_columns = 60,
                                      .signal = 0.7},
                            .snapshots = 4,
                            .switching = 0.05});
    for (const auto& options : {wc::tracker_options{}, by_autoencoder})
        BOOST_TEST(agreement(track(snapshots, options).back(), snapshots.back()) >
                   (options.partition.method == wc::method::autoencoder ? 0.3 : 0.8));
}

BOOST_AUTO_TEST_CASE(the_autoencoder_follows_a_split)
{
    const sequence snapshots =
        wc::plant_sequence({.start = {.sizes = {50, 50, 50}, .mean_degree = 16, .mixing = 0.05},
                            .snapshots = 5,
                            .splits = 1});
    BOOST_TEST(agreement(track(snapshots, by_autoencoder).back(), snapshots.back()) > 0.95);
}

BOOST_AUTO_TEST_CASE(labels_wait_for_their_vertex_outlast_it_and_can_be_replaced)
{
    for (const auto& options : {wc::tracker_options{.memory = 0}, by_autoencoder}) {
        follower tracker(std::mt19937(1), options);
        const auto ends = [&](const wc::planted_snapshot& drawn) {
            const auto found = communities_of(feed(tracker, drawn));
            return std::pair(found.front().value_or(0), found.back().value_or(0));
        };
        using pair = std::pair<std::size_t, std::size_t>;
        const auto unseeded = cliques({ten_from(1), ten_from(21)});
        tracker.label(0, 70);
        tracker.label(20, 80);
        BOOST_CHECK(ends(unseeded) == pair(0, 0));
        BOOST_CHECK(ends(cliques({ten_from(0), ten_from(21)})) == pair(70, 0));
        BOOST_CHECK(ends(cliques({ten_from(0), ten_from(20)})) == pair(70, 80));
        for (int t = 0; t < 3; ++t)
            BOOST_CHECK(ends(unseeded) == pair(70, 80));
        tracker.label(0, 90);
        BOOST_TEST(ends(cliques({ten_from(0), ten_from(20)})).first == 90U);
    }
}

BOOST_AUTO_TEST_CASE(one_call_gives_the_same_steps)
{
    using named_graph = boost::adjacency_list<boost::vecS, boost::listS, boost::undirectedS,
                                              boost::property<boost::vertex_name_t, std::string>>;
    const sequence snapshots =
        wc::plant_sequence({.start = {.sizes = {30, 30}}, .snapshots = 3, .births = 1});
    std::vector<named_graph> graphs;
    graphs.reserve(snapshots.size());
    for (const auto& drawn : snapshots) {
        const auto edges = drawn.graph.edges();
        named_graph& g = graphs.emplace_back(edges.begin(), edges.end(), drawn.keys.size());
        for (std::size_t v = 0; v < drawn.keys.size(); ++v)
            put(boost::vertex_name, g, vertex(v, g), "n" + std::to_string(drawn.keys[v]));
    }
    const auto names = [](const named_graph& g) { return get(boost::vertex_name, g); };

    const auto at_once = wc::track_communities(graphs, names, std::mt19937(1));
    const auto one_by_one = track(snapshots);
    for (std::size_t t = 0; t < snapshots.size(); ++t) {
        BOOST_CHECK(at_once.at(t).events == one_by_one[t].events);
        for (std::size_t v = 0; v < snapshots[t].keys.size(); ++v) {
            BOOST_TEST(at_once[t].vertices.at(v).key == "n" + std::to_string(snapshots[t].keys[v]));
            BOOST_CHECK(at_once[t].vertices[v].community == one_by_one[t].vertices[v].community);
        }
    }

    std::vector<std::pair<std::string, char>> seeds{{"n0", 'a'}, {"n1", 'b'}};
    BOOST_TEST(wc::track_communities(graphs, names, seeds, std::mt19937(1))
                   .back()
                   .vertices[1]
                   .community.value() == 'b');
    seeds.emplace_back("n0", 'b');
    BOOST_CHECK_THROW(wc::track_communities(graphs, names, seeds, std::mt19937(1)),
                      std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(a_refused_snapshot_changes_nothing)
{
    const sequence snapshots =
        wc::plant_sequence({.start = {.sizes = {20, 20},
                                      .features = wc::planted_features::dense,
                                      .feature_columns = 4},
                            .snapshots = 2});
    finder tracker(std::mt19937(1));
    feed(tracker, snapshots[0]);
    BOOST_CHECK_THROW(feed(tracker, cliques({{1, 77, 1}})), std::invalid_argument);
    auto wider = snapshots[1];
    wider.keys.back() = 77;
    ++wider.graph.features.columns;
    BOOST_CHECK_THROW(feed(tracker, wider), std::invalid_argument);
    BOOST_CHECK(feed(tracker, snapshots[1]) == track(snapshots)[1]);

    for (const auto& options : {wc::tracker_options{.memory = 1},
                                {.fusion = wc::fusion::second_order, .memory = 0.5},
                                {.weight_power = -1},
                                {.resolution = -1},
                                {.warm_epochs = 0}})
        BOOST_CHECK_THROW(finder(std::mt19937(1), options), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(a_step_that_fails_midway_is_the_last)
{
    wc::tracker_options reckless = by_autoencoder;
    reckless.partition.autoencoder = {.optimiser = wc::optimiser::sgd, .learning_rate = 1e6};
    finder tracker(std::mt19937(1), reckless);
    BOOST_CHECK_THROW(feed(tracker, cliques({ten_from(0), ten_from(10)})), std::invalid_argument);
    finder fresh(std::mt19937(1), reckless);
    BOOST_CHECK(feed(tracker, cliques({{0, 1}})) == feed(fresh, cliques({{0, 1}})));
}

BOOST_AUTO_TEST_SUITE_END()
