// SPDX-License-Identifier: BSL-1.0

#include "support/samples.hpp"

#include <boost/random/mersenne_twister.hpp>

#include <cfenv>
#include <future>
#include <limits>

extern "C" void openblas_set_num_threads(int threads);
extern "C" int openblas_get_num_threads();

BOOST_AUTO_TEST_SUITE(reproducibility)

namespace {

template <class Generator>
std::vector<float> karate_confidence(Generator&& rng, const wc::partition_options& options = {})
{
    std::vector<int> community(34);
    const auto result = wc::gcn_partition(samples::karate(), samples::karate_leaders,
                                          samples::map_of(community), rng, options);
    std::vector<float> confidence(34);
    for (std::size_t v = 0; v < 34; ++v)
        confidence[v] = result.confidence[v];
    return confidence;
}

bool keeps_denormals()
{
    const volatile float smallest = std::numeric_limits<float>::denorm_min();
    const volatile float doubled = smallest * 2;
    return doubled != 0;
}

} // namespace

/// Large enough for the engine and OpenBLAS to share out their loops.
struct large_problem {
    static constexpr std::size_t size = 6000;
    samples::graph g = samples::make_graph(size, samples::grouped_edges(size, 4));
    samples::feature_rows features = samples::grouped_features(size, 4, 48);

    samples::outcome solve(wc::partition_options options, unsigned threads) const
    {
        samples::seed_list seeds;
        for (int v = 0; v < 200; ++v)
            seeds.emplace_back(v, v % 4);
        options.gcn.epochs = options.autoencoder.epochs = 4;
        options.paper.rounds = 3;
        options.threads = threads;
        return samples::partition(g, features, seeds, options);
    }
};

BOOST_FIXTURE_TEST_CASE(neither_our_threads_nor_those_of_openblas_matter, large_problem)
{
    const int before = openblas_get_num_threads();
    samples::for_each_method([&](const wc::partition_options& options) {
        openblas_set_num_threads(1);
        const auto serial = solve(options, 1);
        BOOST_CHECK(solve(options, 2) == serial);
        openblas_set_num_threads(2);
        BOOST_CHECK(solve(options, 2) == serial);
        BOOST_TEST(openblas_get_num_threads() == 2);
    });
    openblas_set_num_threads(before);
}

BOOST_AUTO_TEST_CASE(a_visitor_has_its_own_openblas_threads_and_may_call_the_library)
{
    const int before = openblas_get_num_threads();
    openblas_set_num_threads(2);
    const auto alone = karate_confidence(std::mt19937(1));
    std::vector<int> community(34);
    wc::gcn_partition(samples::karate(), samples::karate_leaders, community.data(), std::mt19937(1),
                      {}, [&](const wc::progress&) {
                          BOOST_TEST(openblas_get_num_threads() == 2);
                          BOOST_TEST(karate_confidence(std::mt19937(1)) == alone);
                      });
    openblas_set_num_threads(before);
}

BOOST_AUTO_TEST_CASE(two_threads_may_call_at_once)
{
    samples::for_each_method([](const wc::partition_options& options) {
        const auto run = [&](unsigned seed) {
            return karate_confidence(std::mt19937(seed), options);
        };
        const auto alone = std::pair(run(1), run(2));
        for (int attempt = 0; attempt < 3; ++attempt) {
            auto other = std::async(std::launch::async, run, 2);
            BOOST_TEST(run(1) == alone.first);
            BOOST_TEST(other.get() == alone.second);
        }
    });
}

BOOST_AUTO_TEST_CASE(the_floating_point_mode_is_restored_however_a_run_ends)
{
    samples::for_each_method([](const wc::partition_options& options) {
        std::fesetround(FE_UPWARD);
        karate_confidence(std::mt19937(1), options);
        BOOST_TEST(std::fegetround() == FE_UPWARD);
        std::fesetround(FE_TONEAREST);
        BOOST_TEST(keeps_denormals());

        std::vector<int> community(34);
        BOOST_CHECK_THROW(wc::gcn_partition(samples::karate(), samples::karate_leaders,
                                            samples::map_of(community), std::mt19937(1), options,
                                            [](const wc::progress&) { throw std::bad_alloc(); }),
                          std::bad_alloc);
        BOOST_TEST(keeps_denormals());
    });
}

BOOST_AUTO_TEST_CASE(any_generator_gives_one_number_and_that_decides)
{
    const wc::partition_options gcn{.method = wc::method::gcn};
    std::mt19937 rng(5);
    const auto first = karate_confidence(rng, gcn);
    BOOST_TEST(karate_confidence(boost::mt19937(5), gcn) == first);
    BOOST_TEST(karate_confidence([] { return std::mt19937(5)(); }, gcn) == first);
    BOOST_TEST(karate_confidence(std::minstd_rand(5), gcn) != first);

    std::mt19937 advanced_once(5);
    advanced_once();
    BOOST_CHECK(rng == advanced_once);
}

BOOST_AUTO_TEST_CASE(the_order_of_edges_and_seeds_does_not_matter)
{
    auto edges = samples::grouped_edges(60, 2);
    const auto g = samples::make_graph(60, edges);
    std::shuffle(edges.begin(), edges.end(), std::mt19937(1));
    samples::for_each_method([&](const wc::partition_options& options) {
        BOOST_CHECK(samples::partition(g, {{0, 0}, {1, 1}, {2, 0}}, options) ==
                    samples::partition(samples::make_graph(60, edges),
                                       {{1, 1}, {2, 0}, {0, 0}, {1, 1}}, options));
    });
}

BOOST_AUTO_TEST_SUITE_END()
