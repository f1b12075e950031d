// SPDX-License-Identifier: BSL-1.0

// Reports follow the work done, not the clock, so on one thread they are the same on every run.

#include "support/planted.hpp"

#include <cmath>

BOOST_AUTO_TEST_SUITE(stopping)

namespace {

using any_visitor = std::function<bool(const wc::progress&)>;

struct long_job : samples::planted {
    long_job()
        : planted({.sizes = std::vector<std::size_t>(40, 200),
                   .mean_degree = 30,
                   .mixing = 0.3,
                   .features = wc::planted_features::words})
    {
    }

    /// `job(visitor)` runs an algorithm, checks its result, and says whether it was stopped.
    static void check(const std::function<bool(const any_visitor&)>& job)
    {
        std::vector<double> done{0};
        BOOST_TEST(!job([&](const wc::progress& now) { return done.push_back(now.done), true; }));
        BOOST_TEST_REQUIRE(done.size() > 4U);
        BOOST_TEST(std::ranges::is_sorted(done));
        BOOST_TEST((done.back() > 0.3 && done.back() <= 1));

        for (const std::size_t last : {std::size_t{1}, done.size() / 2, done.size() - 1}) {
            std::size_t reports = 0;
            BOOST_TEST(job([&](const wc::progress&) { return ++reports < last; }));
            BOOST_TEST(reports == last);
        }
    }

    template <class Prior>
    void check_partition(const Prior& prior, wc::method method, std::size_t communities)
    {
        check([&](const any_visitor& visitor) {
            found.assign(drawn.vertices(), -1);
            const auto result = wc::gcn_partition(net(), prior, found.data(), std::mt19937(1),
                                                  {.method = method,
                                                   .gcn = {.epochs = 3},
                                                   .paper = {.rounds = 2},
                                                   .autoencoder = {.width = 8, .epochs = 3},
                                                   .threads = 1},
                                                  visitor);
            BOOST_TEST((communities == 0 || result.communities.size() == communities));
            for (const auto& each : result.communities) {
                BOOST_TEST(std::ranges::count(found, each.label) == each.size);
                BOOST_TEST(found[each.centre] == each.label);
            }
            BOOST_TEST(std::ranges::count(found, -1) == 0);
            BOOST_TEST(std::ranges::max(result.strengths[77]) == result.confidence[77]);
            BOOST_TEST(result.embedding[77].size() == result.embedding.width());
            return result.stopped;
        });
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(a_stopped_run_still_gives_a_partition, long_job)
{
    for (const auto method : {wc::method::automatic, wc::method::paper, wc::method::autoencoder})
        check_partition(seeds({2}), method, 40);
    check_partition(wc::communities{5}, wc::method::automatic, 5);
    check_partition(wc::communities{}, wc::method::automatic, 0);
}

BOOST_FIXTURE_TEST_CASE(leiden_gives_its_latest_partition, long_job)
{
    check([&](const any_visitor& visitor) {
        found.assign(drawn.vertices(), -1);
        const auto result =
            wc::leiden_partition(g, found.data(), std::mt19937(1), {.threads = 1}, visitor);
        BOOST_TEST(std::abs(result.modularity - wc::modularity(g, found.data())) < 1e-9);
        return result.stopped;
    });
}

BOOST_FIXTURE_TEST_CASE(suggestions_and_centrality_give_nothing, long_job)
{
    check([&](const any_visitor& visitor) {
        return wc::suggest_labels(net(), 5, std::mt19937(1), {.threads = 1}, visitor).empty();
    });
    const samples::planted small({.sizes = {1000, 1000}, .mean_degree = 30});
    check([&](const any_visitor& visitor) {
        return std::isnan(wc::structural_centrality(small.g, std::vector{0, 1},
                                                    wc::centrality_form::normalised, {}, visitor));
    });
}

BOOST_FIXTURE_TEST_CASE(a_stopped_tracker_is_as_it_was, long_job)
{
    const auto keys = get(boost::vertex_index, g);
    const wc::tracker_options options{.memory = 0.5, .partition = {.threads = 1}};
    const auto unbroken =
        wc::community_tracker<std::size_t>(std::mt19937(1), options).update(g, keys);
    check([&](const any_visitor& visitor) {
        wc::community_tracker<std::size_t> tracker(std::mt19937(1), options);
        const auto step = tracker.update(g, keys, visitor);
        BOOST_CHECK((step.stopped ? tracker.update(g, keys) : step) == unbroken);
        return step.stopped;
    });
}

BOOST_AUTO_TEST_SUITE_END()
