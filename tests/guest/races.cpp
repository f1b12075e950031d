// SPDX-License-Identifier: BSL-1.0

// Graphs large enough for every loop to be shared out, on four simulated cores. The results must
// be those of one thread, and under the preset `threads` ThreadSanitizer must find no race.

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/bgl_wcgcn.hpp>
#include <bgl_wcgcn/planted_graph.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <future>
#include <random>

namespace wc = bgl_wcgcn;

namespace {

struct problem {
    static constexpr std::size_t size = 8000;
    wc::planted_graph drawn = wc::plant_graph({.sizes = std::vector<std::size_t>(8, size / 8),
                                               .mean_degree = 40,
                                               .features = wc::planted_features::words});
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs = drawn.edges();
    boost::compressed_sparse_row_graph<> g{boost::edges_are_sorted, pairs.begin(), pairs.end(),
                                           size};

    std::vector<std::pair<std::size_t, std::size_t>> seeds(std::size_t count) const
    {
        std::vector<std::pair<std::size_t, std::size_t>> first;
        for (std::size_t v = 0; v < count; ++v)
            first.emplace_back(v, drawn.community[v]);
        return first;
    }

    auto net() const { return wc::attributed(g).features(wc::vertex_per_row(drawn.features)); }

    template <class Network, class Prior, class Visitor = wc::null_visitor>
    std::vector<float> confidence(const Network& network, const Prior& prior, unsigned threads,
                                  wc::method method = wc::method::automatic,
                                  Visitor visitor = {}) const
    {
        std::vector<std::size_t> community(size);
        const auto result = wc::gcn_partition(network, prior, community.data(), std::mt19937(1),
                                              {.method = method,
                                               .gcn = {.epochs = 2},
                                               .paper = {.rounds = 2},
                                               .autoencoder = {.epochs = 2},
                                               .threads = threads},
                                              visitor);
        std::vector<float> all;
        for (std::size_t v = 0; v < size; ++v)
            all.push_back(result.confidence[v]);
        return all;
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(four_threads_take_part, problem)
{
    const auto threads_now = [] {
        return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
    };
    const auto before = threads_now();
    auto most = before;
    confidence(net(), seeds(40), 4, wc::method::automatic,
               [&](const wc::progress&) { most = std::max(most, threads_now()); });
    BOOST_TEST(most >= before + 3);
}

BOOST_FIXTURE_TEST_CASE(methods, problem)
{
    for (const auto method : {wc::method::automatic, wc::method::paper, wc::method::autoencoder})
        BOOST_CHECK(confidence(net(), seeds(400), 4, method) ==
                    confidence(net(), seeds(400), 1, method));
    BOOST_CHECK(confidence(net(), wc::communities{8}, 4) ==
                confidence(net(), wc::communities{8}, 1));
    BOOST_CHECK(confidence(g, wc::communities{}, 4) == confidence(g, wc::communities{}, 1));
}

BOOST_FIXTURE_TEST_CASE(two_callers_of_which_one_stops, problem)
{
    const auto alone = confidence(net(), seeds(40), 1);
    auto other = std::async(std::launch::async, [&] { return confidence(net(), seeds(40), 4); });
    for (const double limit : {0.1, 0.5})
        confidence(g, wc::communities{}, 4, wc::method::automatic,
                   [&](const wc::progress& now) { return now.done < limit; });
    BOOST_CHECK(other.get() == alone);
}

BOOST_FIXTURE_TEST_CASE(two_callers_with_one_model, problem)
{
    std::vector<std::size_t> learned(size);
    const auto model = wc::gcn_partition(net(), seeds(40), learned.data(), std::mt19937(1)).model;
    const auto predict = [&](unsigned threads) {
        std::vector<std::size_t> community(size);
        return wc::predict_communities(net(), model, community.data(), threads);
    };
    auto other = std::async(std::launch::async, predict, 4);
    const auto own = predict(1);
    BOOST_CHECK(other.get() == own);
}

BOOST_FIXTURE_TEST_CASE(tracker, problem)
{
    const auto second_step = [&](unsigned threads) {
        wc::community_tracker<std::size_t> follower(std::mt19937(1),
                                                    {.partition = {.threads = threads}});
        follower.update(g, get(boost::vertex_index, g));
        return follower.update(g, get(boost::vertex_index, g));
    };
    BOOST_CHECK(second_step(4) == second_step(1));
}

BOOST_AUTO_TEST_CASE(reader)
{
    wc::io::input_file file{"edges.csv", {}};
    for (int v = 100'000; v < 400'000; ++v)
        file.bytes += std::to_string(v) + ',' + std::to_string(v / 2) + '\n';
    BOOST_CHECK(wc::io::parse_graph(file, {.threads = 4}).arcs ==
                wc::io::parse_graph(file, {.threads = 1}).arcs);
}
