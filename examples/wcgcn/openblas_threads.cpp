// SPDX-License-Identifier: BSL-1.0

// As it is loaded, OpenBLAS maps 128 MiB for each core, and tries for ever where `ulimit` forbids
// it. The engine has no use for OpenBLAS's threads, so under a cap the program starts again without
// them. That must happen before any library is initialised, when only system calls can be relied
// on.

#ifdef __linux__

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <string_view>

extern "C" int openblas_get_parallel();
extern "C" void openblas_set_num_threads(int);
extern "C" [[gnu::weak]] int blas_thread_shutdown_(); // The serial build has none.

namespace wcgcn {
namespace {

constexpr std::array<std::string_view, 2> one_thread{"OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1"};

bool is_capped(decltype(RLIMIT_AS) resource)
{
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

void* map_or_exit(std::size_t bytes)
{
    void* const block =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block != MAP_FAILED)
        return block;
    constexpr std::string_view message =
        "wcgcn: OpenBLAS needs 128 MiB more address space; raise ulimit -v or -d\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
    _exit(1);
}

void restart_if_capped(int, char** words, char** environment)
{
    if (!is_capped(RLIMIT_AS) && !is_capped(RLIMIT_DATA))
        return;
    // Even on one thread, the OpenMP build maps a buffer.
    constexpr std::size_t room = std::size_t{132} << 20;
    auto* const settings = static_cast<const char**>(map_or_exit(room));

    if (environment[0] == nullptr || environment[0] != one_thread[0] || environment[1] == nullptr ||
        environment[1] != one_thread[1]) {
        // Of two settings of a name, the first counts.
        const char** next =
            std::ranges::transform(one_thread, settings, &std::string_view::data).out;
        for (char** setting = environment; *setting != nullptr; ++setting)
            *next++ = *setting;
        execve("/proc/self/exe", words, const_cast<char**>(settings));
    }
    munmap(settings, room);
}

[[gnu::used, gnu::section(".preinit_array")]] constexpr auto before_the_libraries =
    restart_if_capped;

/// They would spin for the first tenth of a second, on the cores that the engine's threads need.
[[gnu::constructor]] void end_idle_threads()
{
    constexpr int pthreads_build = 1;
    if (openblas_get_parallel() == pthreads_build && blas_thread_shutdown_ != nullptr) {
        openblas_set_num_threads(1);
        blas_thread_shutdown_();
    }
}

} // namespace
} // namespace wcgcn

#endif
