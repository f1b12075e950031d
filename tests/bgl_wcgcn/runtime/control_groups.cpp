// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/memory_error.hpp>
#include <bgl_wcgcn/src/runtime/control_groups.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>
#include <bgl_wcgcn/src/runtime/team.hpp>

#include <boost/test/unit_test.hpp>
#include <sched.h>
#include <unistd.h>

#include <cmath>
#include <fstream>
#include <future>
#include <map>

BOOST_AUTO_TEST_SUITE(control_groups)

namespace {

bgl_wcgcn::detail::group_limits limits_among(const std::map<std::string, std::string>& files)
{
    const auto root =
        std::filesystem::temp_directory_path() / ("groups-" + std::to_string(getpid()));
    for (const auto& [name, text] : files) {
        std::filesystem::create_directories((root / name).parent_path());
        std::ofstream(root / name) << text << '\n';
    }
    const auto limits = bgl_wcgcn::detail::read_group_limits(root);
    std::filesystem::remove_all(root);
    return limits;
}

} // namespace

BOOST_AUTO_TEST_CASE(version_2_takes_the_least_of_nested_groups)
{
    const auto limits = limits_among({
        {"proc/self/cgroup", "0::/jobs/one:two"},
        {"proc/self/mountinfo", "1 0 8:1 / / rw - ext4 /dev/sda1 rw\n"
                                "2 1 0:2 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw"},
        {"sys/fs/cgroup/jobs/memory.max", "1000"},
        {"sys/fs/cgroup/jobs/cpu.max", "max 100000"},
        {"sys/fs/cgroup/jobs/one:two/memory.max", "max"},
        {"sys/fs/cgroup/jobs/one:two/cpu.max", "250000 100000"},
        {"sys/fs/cgroup/jobs/other/memory.max", "5"},
    });
    BOOST_TEST(limits.bytes == 1000);
    BOOST_TEST(limits.cores == 2.5);
}

BOOST_AUTO_TEST_CASE(version_1_in_a_container_that_mounts_only_its_own_group)
{
    const auto limits = limits_among({
        {"proc/self/cgroup", "4:memory:/box/7/inner\n3:cpuset:/small\n2:cpu,cpuacct:/box/7\n0::/"},
        {"proc/self/mountinfo",
         "2 1 0:2 /box/7 /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n"
         "3 1 0:3 /box/7 /sys/fs/cgroup/cpu ro - cgroup cgroup rw,cpu,cpuacct"},
        {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712"},
        {"sys/fs/cgroup/memory/inner/memory.limit_in_bytes", "2000"},
        {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000"},
        {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000"},
    });
    BOOST_TEST(limits.bytes == 2000);
    BOOST_TEST(limits.cores == 0.5);
}

BOOST_AUTO_TEST_CASE(no_quota_and_no_files_mean_no_limit)
{
    BOOST_TEST(std::isinf(limits_among({}).bytes));
    BOOST_TEST(
        std::isinf(limits_among({{"proc/self/cgroup", "1:cpu:/"},
                                 {"proc/self/mountinfo", "3 1 0:3 / /c rw - cgroup cgroup rw,cpu"},
                                 {"c/cpu.cfs_quota_us", "-1"},
                                 {"c/cpu.cfs_period_us", "100000"}})
                       .cores));
}

BOOST_AUTO_TEST_CASE(a_thread_tied_to_one_core_gets_no_helpers)
{
    const auto tied = [] {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        sched_setaffinity(0, sizeof one, &one);
        return bgl_wcgcn::detail::team(8).size();
    };
    BOOST_TEST(std::async(std::launch::async, tied).get() == 1U);
}

BOOST_AUTO_TEST_CASE(a_block_that_would_not_fit_is_refused_before_it_is_touched)
{
    BOOST_CHECK_THROW(bgl_wcgcn::detail::prepare_block(nullptr, std::size_t{1} << 50),
                      bgl_wcgcn::memory_error);
}

BOOST_AUTO_TEST_SUITE_END()
