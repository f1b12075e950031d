// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <boost/test/unit_test.hpp>

#include <bit>
#include <limits>
#include <stdexcept>

BOOST_AUTO_TEST_SUITE(threads)

namespace engine = bgl_wcgcn::detail;

constexpr std::size_t much_work = std::size_t{1} << 40;

BOOST_AUTO_TEST_CASE(each_task_runs_once_in_loop_after_loop)
{
    const engine::engine_scope scope(0);
    for (std::size_t tasks = 0; tasks < 2000; ++tasks) {
        std::vector<int> runs(tasks % 37);
        engine::for_each_task(runs.size(), much_work, [&](std::size_t i) { ++runs[i]; });
        BOOST_REQUIRE(runs == std::vector(runs.size(), 1));
    }
}

BOOST_AUTO_TEST_CASE(an_exception_in_a_task_reaches_the_caller_and_spares_the_team)
{
    const engine::engine_scope scope(2);
    const std::size_t before = engine::threads_worth(much_work);
    for (std::size_t failing = 0; failing < 8; ++failing) {
        const auto task = [&](std::size_t i) {
            if (i == failing)
                throw std::length_error("too long");
        };
        BOOST_CHECK_THROW(engine::for_each_task(8, much_work, task), std::length_error);
    }
    BOOST_TEST(engine::threads_worth(much_work) == before);
    BOOST_CHECK_NO_THROW(engine::for_each_task(8, much_work, [](std::size_t) {}));
}

BOOST_AUTO_TEST_CASE(small_loops_and_inner_loops_stay_on_one_thread)
{
    BOOST_TEST(engine::threads_worth(much_work) == 1U);
    const engine::engine_scope scope(2);
    BOOST_TEST(engine::threads_worth(100'000) == 1U);
    std::vector<std::size_t> inner(64);
    engine::for_each_task(inner.size(), much_work,
                          [&](std::size_t i) { inner[i] = engine::threads_worth(much_work); });
    BOOST_TEST(inner == std::vector<std::size_t>(64, 1));
}

BOOST_AUTO_TEST_CASE(a_helper_joins_in_and_computes_as_its_owner_does)
{
    const engine::engine_scope scope(2);
    const std::size_t threads = engine::threads_worth(much_work);
    std::atomic<std::size_t> arrived = 0;
    std::vector<float> halves(threads, 1);
    engine::for_each_task(threads, much_work, [&](std::size_t i) {
        // No task ends before all have begun, so each has a thread of its own.
        for (++arrived; arrived < threads;)
            std::this_thread::yield();
        const volatile float least_normal = std::numeric_limits<float>::min();
        halves[i] = least_normal / 2;
    });
    for (const float half : halves)
        BOOST_TEST(std::bit_cast<std::uint32_t>(half) == 0U);
}

BOOST_AUTO_TEST_SUITE_END()
