// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/memory_error.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>
#include <bgl_wcgcn/src/runtime/team.hpp>

#include <dlfcn.h>
#include <sys/mman.h>

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <vector>

extern "C" {
int openblas_get_parallel();
char* openblas_get_config();
int openblas_get_num_threads();
void openblas_set_num_threads(int);
void* blas_memory_alloc(int);
void blas_memory_free(void*);
}

namespace bgl_wcgcn::detail {
namespace {

enum openblas_build { serial_build, pthreads_build, openmp_build };

/// The table has 50 buffers or twice MAX_THREADS, of which OpenBLAS's own threads may hold half.
/// Some of the rest are left to the host.
std::size_t buffers_to_spare()
{
    if (openblas_get_parallel() == serial_build)
        return 1;
    const char* setting = std::strstr(openblas_get_config(), "MAX_THREADS=");
    return std::max(25, setting == nullptr ? 0 : std::atoi(std::strchr(setting, '=') + 1)) * 3 / 4;
}

bool has_room_for_buffers(std::size_t count)
{
    const std::size_t bytes = count * (std::size_t{129} << 20);
    void* const block =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block != MAP_FAILED && munmap(block, bytes) == 0;
}

/// Has OpenBLAS map up to `most` buffers, which it keeps. All but the first leave the run ample
/// room, of which each thread takes some for its stack and its heap. Returns their number.
std::size_t map_buffers(std::size_t most)
{
    std::vector<void*> buffers;
    buffers.reserve(most);
    while (buffers.size() < most && has_room_for_buffers(buffers.empty() ? 1 : 8 + buffers.size()))
        buffers.push_back(blas_memory_alloc(0));
    std::ranges::for_each(buffers, blas_memory_free);
    if (buffers.empty())
        throw memory_error("OpenBLAS needs 128 MiB more address space; raise ulimit -v or -d");
    return buffers.size();
}

/// Sets the calling thread's OpenMP thread count and returns the former one, or 0 if OpenBLAS has
/// no use for it.
int exchange_openmp_threads(int threads)
{
    static const auto get = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "omp_get_max_threads"));
    static const auto set =
        reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "omp_set_num_threads"));
    if (openblas_get_parallel() != openmp_build || get == nullptr || set == nullptr)
        return 0;
    const int former = get();
    set(threads);
    return former;
}

thread_local bool is_seated = false;
thread_local int own_openmp_threads = 0;

/// One for the process, as OpenBLAS's buffers are.
class seating {
public:
    static seating& of_process()
    {
        static seating all;
        return all;
    }

    void heed_address_cap()
    {
        const std::lock_guard lock(mutex_);
        if (!are_mapped_ && taken_ == 0 && std::isfinite(address_space_allowed())) {
            seats_ = map_buffers(std::min<std::size_t>(seats_, usable_cores()));
            are_mapped_ = true;
        }
    }

    bool take(bool waits)
    {
        std::unique_lock lock(mutex_);
        freed_.wait(lock, [&] { return taken_ < seats_ || !waits; });
        if (taken_ == seats_)
            return false;
        own_openmp_threads = exchange_openmp_threads(1);
        if (taken_++ == 0) {
            hosts_threads_ = own_openmp_threads == 0 ? openblas_get_num_threads() : 1;
            if (hosts_threads_ != 1)
                openblas_set_num_threads(1);
        }
        return is_seated = true;
    }

    void leave()
    {
        const std::lock_guard lock(mutex_);
        exchange_openmp_threads(own_openmp_threads);
        if (--taken_ == 0 && hosts_threads_ != 1)
            openblas_set_num_threads(hosts_threads_);
        is_seated = false;
        freed_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable freed_;
    std::size_t seats_ = buffers_to_spare();
    std::size_t taken_ = 0;
    bool are_mapped_ = false;
    int hosts_threads_ = 1;
};

} // namespace

blas_seat::blas_seat() : is_outermost_(!is_seated)
{
    if (is_outermost_) {
        seating::of_process().heed_address_cap();
        seating::of_process().take(true);
    }
}

blas_seat::blas_seat(std::nothrow_t)
    : is_outermost_(!is_seated && seating::of_process().take(false))
{
}

blas_seat::~blas_seat()
{
    if (is_outermost_)
        seating::of_process().leave();
}

bool blas_seat::is_held()
{
    return is_seated;
}

blas_seat::vacancy::vacancy() : was_held_(is_seated)
{
    if (was_held_)
        seating::of_process().leave();
}

blas_seat::vacancy::~vacancy()
{
    if (was_held_)
        seating::of_process().take(true);
}

} // namespace bgl_wcgcn::detail
