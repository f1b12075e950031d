// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <memory>
#include <mutex>
#include <utility>

extern "C" {
int openblas_get_num_threads();
void openblas_set_num_threads(int);
}

namespace bgl_wcgcn::detail {
namespace {

/// OpenBLAS has one thread count a process, so the last of the running calls restores it.
void count_blas_users(int change)
{
    static std::mutex mutex;
    static int users = 0;
    static int callers_threads = 1;
    const std::lock_guard lock(mutex);
    if (users == 0)
        callers_threads = openblas_get_num_threads();
    users += change;
    openblas_set_num_threads(users == 0 ? callers_threads : 1);
}

/// The team that this thread owns, while it is not in a loop.
thread_local team* idle_team = nullptr;

} // namespace

engine_scope::engine_scope(unsigned threads)
    : team_(threads), former_team_(std::exchange(idle_team, &team_))
{
    count_blas_users(+1);
}

engine_scope::~engine_scope()
{
    count_blas_users(-1);
    idle_team = former_team_;
}

std::size_t threads_worth(std::size_t work)
{
    // Less would be done before a helper had woken.
    constexpr std::size_t work_worth_a_thread = std::size_t{1} << 21;
    return idle_team == nullptr
               ? 1
               : std::clamp<std::size_t>(work / work_worth_a_thread, 1, idle_team->size());
}

void run_tasks(std::size_t tasks, std::size_t work, const std::function<void(std::size_t)>& task)
{
    const std::size_t threads = std::min(tasks, threads_worth(work));
    if (threads < 2) {
        for (std::size_t i = 0; i < tasks; ++i)
            task(i);
        return;
    }
    const auto give_back = [](team* busy) { idle_team = busy; };
    const std::unique_ptr<team, decltype(give_back)> busy(std::exchange(idle_team, nullptr));
    busy->run(tasks, threads, task);
}

} // namespace bgl_wcgcn::detail
