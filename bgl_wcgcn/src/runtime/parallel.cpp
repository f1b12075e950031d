// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <memory>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

/// The team that this thread owns, while it is not in a loop.
thread_local team* idle_team = nullptr;

} // namespace

engine_scope::engine_scope(unsigned threads)
    : team_(threads), former_team_(std::exchange(idle_team, &team_))
{
}

engine_scope::~engine_scope()
{
    idle_team = former_team_;
}

std::size_t threads_worth(std::size_t work)
{
    return idle_team == nullptr
               ? 1
               : std::clamp<std::size_t>(work / work_worth_a_thread, 1, idle_team->size());
}

void run_tasks(std::size_t tasks, std::size_t work, const std::function<void(std::size_t)>& task)
{
    const std::size_t threads = std::min(tasks, threads_worth(work));
    const auto checked_task = [&](std::size_t i) {
        task(i);
        checkpoint(work / tasks);
    };
    if (threads < 2) {
        for (std::size_t i = 0; i < tasks; ++i)
            checked_task(i);
        return;
    }
    const auto give_back = [](team* busy) { idle_team = busy; };
    const std::unique_ptr<team, decltype(give_back)> busy(std::exchange(idle_team, nullptr));
    const stage::frozen among_threads;
    busy->run(tasks, threads, std::ref(checked_task));
}

} // namespace bgl_wcgcn::detail
