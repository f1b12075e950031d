// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/control_groups.hpp>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace bgl_wcgcn::detail {
namespace {

namespace fs = std::filesystem;

/// A group's controllers, separated by commas; version 2 names none.
struct control_group {
    std::string controllers;
    fs::path path;
};

/// From lines of the form `number:controllers:path`.
std::vector<control_group> read_groups(std::ifstream file)
{
    std::vector<control_group> groups;
    for (std::string number, controllers, path;
         getline(file, number, ':') && getline(file, controllers, ':') && getline(file, path);)
        groups.push_back({controllers, path});
    return groups;
}

/// No limit is spelt `max`, which reads as no number, or -1.
void tighten(group_limits& limits, const fs::path& folder)
{
    for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
        if (double bytes = 0; std::ifstream(folder / name) >> bytes)
            limits.bytes = std::min(limits.bytes, bytes);
    }
    double quota = 0;
    double period = 0;
    const bool is_set = (std::ifstream(folder / "cpu.max") >> quota >> period) ||
                        (std::ifstream(folder / "cpu.cfs_quota_us") >> quota &&
                         std::ifstream(folder / "cpu.cfs_period_us") >> period);
    if (is_set && quota > 0 && period > 0)
        limits.cores = std::min(limits.cores, quota / period);
}

} // namespace

group_limits read_group_limits(const fs::path& root)
{
    const auto groups = read_groups(std::ifstream(root / "proc/self/cgroup"));
    group_limits limits;
    std::ifstream mounts(root / "proc/self/mountinfo");
    for (std::string line; getline(mounts, line);) {
        // proc(5): id, parent, device, the group that is mounted, where, ... - type, source,
        // options.
        const std::size_t dash = line.find(" - cgroup");
        if (dash == std::string::npos)
            continue;
        std::string skipped, top, place, type, options;
        std::istringstream(line) >> skipped >> skipped >> skipped >> top >> place;
        std::istringstream(line.substr(dash)) >> skipped >> type >> skipped >> options;

        for (const auto& [controllers, path] : groups) {
            const bool is_mounted_here =
                type == "cgroup2" ? controllers.empty()
                                  : (options + ',').find(',' + controllers + ',') != options.npos;
            if (!is_mounted_here)
                continue;
            fs::path folder = root / fs::path(place).relative_path();
            tighten(limits, folder);
            for (const fs::path& step : path.lexically_relative(top)) {
                if (step == "..")
                    break;
                tighten(limits, folder /= step);
            }
        }
    }
    return limits;
}

const group_limits& own_group_limits()
{
    static const group_limits limits = read_group_limits("/");
    return limits;
}

} // namespace bgl_wcgcn::detail
