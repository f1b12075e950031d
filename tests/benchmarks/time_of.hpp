// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_TESTS_BENCHMARKS_TIME_OF_HPP
#define BGL_WCGCN_TESTS_BENCHMARKS_TIME_OF_HPP

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

/// The median of some runs, in milliseconds.
inline double time_of(std::size_t runs, const std::function<void(std::size_t)>& job)
{
    std::vector<double> times;
    for (std::size_t run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        job(run);
        const auto taken = std::chrono::steady_clock::now() - start;
        times.push_back(std::chrono::duration<double, std::milli>(taken).count());
    }
    std::ranges::sort(times);
    return times[runs / 2];
}

#endif
