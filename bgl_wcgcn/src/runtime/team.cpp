// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/float_mode.hpp>
#include <bgl_wcgcn/src/runtime/team.hpp>

#include <sched.h>

#include <algorithm>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

unsigned usable_cores()
{
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

} // namespace

team::team(unsigned size) : size_(size == 0 ? usable_cores() : std::min(size, usable_cores())) {}

team::~team()
{
    {
        const std::lock_guard lock(mutex_);
        disbanded_ = true;
    }
    called_.notify_all();
    for (std::thread& helper : helpers_)
        helper.join();
}

void team::run(std::size_t tasks, std::size_t threads, const std::function<void(std::size_t)>& task)
{
    const std::size_t wanted = std::min(threads, size_) - 1;
    while (helpers_.size() < wanted)
        helpers_.emplace_back([this] { help(); });

    std::unique_lock lock(mutex_);
    task_ = &task;
    tasks_ = tasks;
    next_task_ = 0;
    vacancies_ = wanted;
    lock.unlock();
    for (std::size_t i = 0; i < wanted; ++i)
        called_.notify_one();

    take_tasks();

    lock.lock();
    vacancies_ = 0;
    finished_.wait(lock, [&] { return helping_ == 0; });
    if (failure_)
        std::rethrow_exception(std::exchange(failure_, {}));
}

void team::help()
{
    const float_mode_scope float_mode;
    std::unique_lock lock(mutex_);
    while (true) {
        called_.wait(lock, [&] { return vacancies_ != 0 || disbanded_; });
        if (disbanded_)
            return;
        --vacancies_;
        ++helping_;
        lock.unlock();
        take_tasks();
        lock.lock();
        if (--helping_ == 0)
            finished_.notify_one();
    }
}

void team::take_tasks()
{
    try {
        for (std::size_t i = next_task_++; i < tasks_; i = next_task_++)
            (*task_)(i);
    } catch (...) {
        next_task_ = tasks_;
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
    }
}

} // namespace bgl_wcgcn::detail
