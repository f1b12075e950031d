// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/metrics/assignment.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <numeric>
#include <set>

BOOST_AUTO_TEST_SUITE(assignment_problem)

using namespace bgl_wcgcn::detail;

BOOST_AUTO_TEST_CASE(gains_as_much_as_the_best_of_all_permutations)
{
    constexpr std::uint32_t side = 6;
    random_stream random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const std::size_t rows = random.below(side + 1);
        const std::size_t columns = random.below(side + 1);
        const double density = random.uniform();
        double gains[side][side]{};
        std::vector<pairing> pairs;
        for (std::uint32_t row = 0; row < rows; ++row) {
            for (std::uint32_t column = 0; column < columns; ++column) {
                if (random.uniform() > density)
                    continue;
                // Small whole numbers make ties.
                gains[row][column] =
                    trial % 2 == 0 ? random.uniform() : static_cast<double>(1 + random.below(3));
                pairs.push_back({row, column, gains[row][column]});
            }
        }

        std::vector<std::uint32_t> order(side);
        std::iota(order.begin(), order.end(), 0);
        double best = 0;
        do {
            double total = 0;
            for (std::uint32_t row = 0; row < side; ++row)
                total += gains[row][order[row]];
            best = std::max(best, total);
        } while (std::next_permutation(order.begin(), order.end()));

        const auto assigned = best_assignment(rows, columns, pairs);
        std::set<std::uint32_t> used;
        double total = 0;
        for (std::uint32_t row = 0; row < rows; ++row) {
            if (assigned[row] != none) {
                BOOST_TEST(used.insert(assigned[row]).second);
                total += gains[row][assigned[row]];
            }
        }
        BOOST_TEST(total == best, boost::test_tools::tolerance(1e-12));
    }
}

BOOST_AUTO_TEST_CASE(shifts_a_long_chain_for_one_more_pair)
{
    constexpr std::uint32_t size = 50'000;
    std::vector<pairing> pairs{{size, 0, size}};
    for (std::uint32_t row = 0; row < size; ++row) {
        pairs.push_back({row, row, 2.5});
        pairs.push_back({row, row + 1, 2.49999});
    }
    const auto assigned = best_assignment(size + 1, size + 1, pairs);
    BOOST_TEST(assigned.front() == 1U);
    BOOST_TEST(assigned[size - 1] == size);
    BOOST_TEST(assigned.back() == 0U);
}

BOOST_AUTO_TEST_SUITE_END()
