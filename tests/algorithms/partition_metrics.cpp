// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/algorithms/partition_metrics.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <list>
#include <numeric>

BOOST_AUTO_TEST_SUITE(partition_metrics, *boost::unit_test::tolerance(1e-9))

namespace wc = bgl_wcgcn;

// The expected values in the first two cases are scikit-learn's.
BOOST_AUTO_TEST_CASE(small_partitions_give_known_values)
{
    const std::vector found{0, 0, 1, 1, 1, 2, 2, 2, 2, 3};
    const std::vector truth{0, 0, 0, 1, 1, 1, 2, 2, 2, 2};
    BOOST_TEST(wc::accuracy(found, truth) == 0.7);
    BOOST_TEST(wc::macro_f1(found, truth) == 0.5541666666666667);
    BOOST_TEST(wc::matched_macro_f1(found, truth) == (0.8 + 2.0 / 3 + 0.75) / 3);
    BOOST_TEST(wc::normalised_mutual_information(found, truth) == 0.568241032922968);
    BOOST_TEST(wc::adjusted_mutual_information(found, truth) == 0.33570100265157904);
    BOOST_TEST(wc::adjusted_rand_index(found, truth) == 0.28);
}

BOOST_AUTO_TEST_CASE(large_partitions_give_known_values)
{
    std::vector<int> found;
    std::vector<int> truth;
    for (int v = 0; v < 5000; ++v) {
        found.push_back((v / 37 + v % 3) % 11);
        truth.push_back(v / 37 % 11 / 2);
    }
    BOOST_TEST(wc::macro_f1(found, truth) == 0.02062912422320456);
    BOOST_TEST(wc::normalised_mutual_information(found, truth) == 0.5229011843955365);
    BOOST_TEST(wc::adjusted_mutual_information(found, truth) == 0.5217489327331987);
    BOOST_TEST(wc::adjusted_rand_index(found, truth) == 0.2816089866756358);
}

BOOST_AUTO_TEST_CASE(adjusted_scores_average_zero_over_all_shuffles)
{
    const std::vector truth{0, 0, 0, 0, 0, 1, 2};
    std::vector found{0, 0, 0, 0, 1, 1, 2};
    double information = 0;
    double rand = 0;
    do {
        information += wc::adjusted_mutual_information(found, truth);
        rand += wc::adjusted_rand_index(found, truth);
    } while (std::next_permutation(found.begin(), found.end()));
    BOOST_TEST(information == 0.0);
    BOOST_TEST(rand == 0.0);
}

BOOST_AUTO_TEST_CASE(matched_accuracy_is_the_best_over_all_renamings)
{
    wc::detail::random_stream random(2);
    for (int trial = 0; trial < 20; ++trial) {
        std::vector<std::size_t> found(30);
        std::vector<std::size_t> truth(30);
        std::ranges::generate(found, [&] { return random.below(5); });
        std::ranges::generate(truth, [&] { return random.below(4); });
        std::vector<std::size_t> names{0, 1, 2, 3, 4};
        double best = 0;
        do {
            auto renamed = found;
            for (std::size_t& label : renamed)
                label = names[label];
            best = std::max(best, wc::accuracy(renamed, truth));
        } while (std::next_permutation(names.begin(), names.end()));
        BOOST_TEST(wc::matched_accuracy(found, truth) == best);
    }
}

BOOST_AUTO_TEST_CASE(labels_may_be_of_any_type_or_missing)
{
    const std::vector<std::optional<std::string>> found{"cat", "cat", std::nullopt, "dog"};
    const std::list<const char*> truth{"cat", "cat", "dog", "dog"};
    const double right = wc::accuracy(found, truth);
    const double shared = wc::adjusted_mutual_information(found, std::vector{7, 7, 3, 3});
    BOOST_TEST(right == 0.75);
    BOOST_TEST(shared == wc::adjusted_mutual_information(std::vector{0, 0, 1, 2}, truth));
    BOOST_TEST(wc::accuracy(truth, found) == 1.0);

    // Leaving a whole community out is not finding it.
    const std::vector<std::optional<int>> half{1, 1, std::nullopt, std::nullopt};
    BOOST_TEST(wc::matched_accuracy(half, truth) == 0.5);
    BOOST_TEST(wc::adjusted_rand_index(half, truth) == 4.0 / 7);
}

BOOST_AUTO_TEST_CASE(trivial_partitions_score_one_or_zero)
{
    const std::vector<int> together(50'000, 4);
    std::vector<int> apart(together.size());
    std::iota(apart.begin(), apart.end(), 0);
    for (const auto& same : {together, apart, std::vector{1}}) {
        BOOST_TEST(wc::matched_accuracy(same, same) == 1.0);
        BOOST_TEST(wc::normalised_mutual_information(same, same) == 1.0);
        BOOST_TEST(wc::adjusted_mutual_information(same, same) == 1.0);
        BOOST_TEST(wc::adjusted_rand_index(same, same) == 1.0);
    }
    BOOST_TEST(wc::normalised_mutual_information(apart, together) == 0.0);
    BOOST_TEST(wc::adjusted_mutual_information(together, apart) == 0.0);
    BOOST_TEST(wc::adjusted_rand_index(apart, together) == 0.0);
}

BOOST_AUTO_TEST_CASE(unequal_or_empty_ranges_are_refused)
{
    BOOST_CHECK_THROW(wc::accuracy(std::vector{1}, std::vector{1, 2}), std::invalid_argument);
    BOOST_CHECK_THROW(wc::accuracy(std::vector{1, 2}, std::vector{1}), std::invalid_argument);
    BOOST_CHECK_THROW(wc::accuracy(std::vector<int>{}, std::vector<int>{}), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
