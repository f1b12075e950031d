// SPDX-License-Identifier: BSL-1.0

// Preloaded, this makes a process see as many cores as SIMULATED_CORES says, and no quota on them.

#include <dlfcn.h>
#include <sched.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" int sched_getaffinity(pid_t, std::size_t size, cpu_set_t* cores) noexcept
{
    const char* const count = std::getenv("SIMULATED_CORES");
    CPU_ZERO_S(size, cores);
    for (int core = 0; core < (count == nullptr ? 1 : std::atoi(count)); ++core)
        CPU_SET_S(core, size, cores);
    return 0;
}

extern "C" long sysconf(int name) noexcept
{
    const char* const count = std::getenv("SIMULATED_CORES");
    if (count != nullptr && (name == _SC_NPROCESSORS_CONF || name == _SC_NPROCESSORS_ONLN))
        return std::atoi(count);
    return reinterpret_cast<decltype(&sysconf)>(dlsym(RTLD_NEXT, "sysconf"))(name);
}

extern "C" std::FILE* fopen64(const char* path, const char* mode)
{
    return reinterpret_cast<decltype(&fopen64)>(dlsym(RTLD_NEXT, "fopen64"))(
        std::string_view(path) == "/proc/self/cgroup" ? "/dev/null" : path, mode);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
