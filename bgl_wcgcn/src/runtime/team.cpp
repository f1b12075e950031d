// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/control_groups.hpp>
#include <bgl_wcgcn/src/runtime/float_mode.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/team.hpp>

#include <sched.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <optional>
#include <system_error>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

/// Loops often follow each other more closely than a sleeping thread can be woken.
template <class Condition>
void wait_briefly_for(Condition holds)
{
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    while (!holds() && std::chrono::steady_clock::now() < end)
        std::this_thread::yield();
}

} // namespace

unsigned usable_cores()
{
    double cores = std::thread::hardware_concurrency();
#ifdef __linux__
    if (std::array<cpu_set_t, 8> allowed{};
        sched_getaffinity(0, sizeof allowed, allowed.data()) == 0)
        cores = CPU_COUNT_S(sizeof allowed, allowed.data());
#endif
    return static_cast<unsigned>(
        std::max(1.0, std::min(cores, std::ceil(own_group_limits().cores))));
}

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

template <class Work>
void team::keep_failure_of(Work work)
{
    try {
        work();
    } catch (...) {
        const std::lock_guard lock(mutex_);
        if (!has_failed_.exchange(true))
            failure_ = std::current_exception();
    }
}

void team::hire(std::size_t helpers)
{
    try {
        while (helpers_.size() < helpers)
            helpers_.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
        size_ = helpers_.size() + 1; // The system allows no more, and fewer give the same result.
    }
}

void team::run(std::size_t tasks, std::size_t threads, const std::function<void(std::size_t)>& task)
{
    hire(std::min(threads, size_) - 1);
    const std::size_t wanted = std::min(threads, size_) - 1;

    std::unique_lock lock(mutex_);
    task_ = &task;
    tasks_ = tasks;
    next_task_ = 0;
    has_failed_ = false;
    uses_blas_ = blas_seat::is_held();
    vacancies_ = wanted;
    lock.unlock();
    for (std::size_t i = 0; i < wanted; ++i)
        called_.notify_one();

    take_tasks();

    lock.lock();
    vacancies_ = 0;
    lock.unlock();
    wait_briefly_for([&] { return helping_ == 0; });
    lock.lock();
    // A helper's task may be long, and only this thread can ask the visitor whether to go on.
    while (!finished_.wait_for(lock, std::chrono::milliseconds(2), [&] { return helping_ == 0; })) {
        lock.unlock();
        if (!has_failed_)
            keep_failure_of([] { checkpoint(least_work_between_reports / 2); });
        lock.lock();
    }
    if (failure_)
        std::rethrow_exception(std::exchange(failure_, {}));
}

void team::help()
{
    const float_mode_scope float_mode;
    interrupt_this_thread_when(has_failed_);
    std::unique_lock lock(mutex_);
    while (true) {
        called_.wait(lock, [&] { return vacancies_ != 0 || disbanded_; });
        if (disbanded_)
            return;
        --vacancies_;
        ++helping_;
        lock.unlock();
        {
            std::optional<blas_seat> seat;
            if (uses_blas_)
                seat.emplace(std::nothrow);
            if (!uses_blas_ || blas_seat::is_held())
                take_tasks();
        }
        lock.lock();
        if (--helping_ == 0)
            finished_.notify_one();
        lock.unlock();
        wait_briefly_for([&] { return vacancies_ != 0; });
        lock.lock();
    }
}

void team::take_tasks()
{
    keep_failure_of([&] {
        for (std::size_t i = next_task_++; i < tasks_ && !has_failed_; i = next_task_++)
            (*task_)(i);
    });
}

} // namespace bgl_wcgcn::detail
