// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/float_mode.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

thread_local monitor* current_monitor = nullptr;
thread_local const std::atomic<bool>* interruption = nullptr;

} // namespace

void checkpoint(std::size_t work)
{
    if (interruption != nullptr && interruption->load(std::memory_order_relaxed))
        throw interrupted();
    monitor* const watch = current_monitor;
    if (watch == nullptr)
        return;
    if (watch->stopped_) {
        if (watch->policy_ == on_stop::abandon)
            throw interrupted();
        return;
    }
    // Reports thin out as the run goes on, but stay within a small share of what has passed.
    watch->work_ += static_cast<double>(work);
    const double interval = std::max<double>(least_work_between_reports, watch->work_ / 200);
    if (watch->work_ - watch->work_at_report_ >= interval &&
        !watch->report({.phase = phase::working}))
        throw interrupted();
}

void interrupt_this_thread_when(const std::atomic<bool>& flag)
{
    interruption = &flag;
}

monitor::monitor() : former_(current_monitor) {}

monitor::monitor(const run_request& request, std::uint64_t callers_float_mode, std::size_t size,
                 on_stop policy)
    : former_(std::exchange(current_monitor, request.visitor ? this : nullptr)),
      visitor_(request.visitor), callers_float_mode_(callers_float_mode), policy_(policy),
      usual_stage_work_(1000 * static_cast<double>(size + 1))
{
}

monitor::~monitor()
{
    current_monitor = former_;
}

bool monitor::report_step(phase current, std::size_t step, std::size_t steps)
{
    enter(current, step, steps);
    return report(now_);
}

bool monitor::report_epoch(std::size_t epoch, std::size_t epochs, double loss, double change)
{
    return report({now_.phase, now_.step, now_.steps, epoch, epochs, loss, change});
}

/// Nothing says how long a stage will take, so the estimate nears its end and never passes it.
double monitor::done() const
{
    return std::lerp(done_at_stage_end_, done_at_boundary_,
                     std::exp((work_at_boundary_ - work_) / usual_stage_work_));
}

bool monitor::report(progress now)
{
    if (visitor_ && !stopped_) {
        work_at_report_ = work_;
        now.done = done();
        // The visitor is the caller's code, and finds the thread as the caller left it.
        const float_mode_scope callers(callers_float_mode_);
        const blas_seat::vacancy vacated;
        const uninterrupted unwatched;
        stopped_ = !visitor_(now);
    }
    if (stopped_ && policy_ == on_stop::abandon)
        throw interrupted();
    return !stopped_;
}

stage::stage(double share)
    : watch_(current_monitor != nullptr && current_monitor->stages_count_ ? current_monitor
                                                                          : nullptr)
{
    if (watch_ == nullptr)
        return;
    watch_->done_at_boundary_ = watch_->done();
    watch_->work_at_boundary_ = watch_->work_;
    outer_end_ = watch_->done_at_stage_end_;
    watch_->done_at_stage_end_ = std::lerp(watch_->done_at_boundary_, outer_end_, share);
}

stage::~stage()
{
    if (watch_ == nullptr)
        return;
    watch_->done_at_boundary_ = std::exchange(watch_->done_at_stage_end_, outer_end_);
    watch_->work_at_boundary_ = watch_->work_;
}

stage::frozen::frozen()
    : counted_(current_monitor != nullptr && std::exchange(current_monitor->stages_count_, false))
{
}

stage::frozen::~frozen()
{
    if (counted_)
        current_monitor->stages_count_ = true;
}

uninterrupted::uninterrupted() : former_(std::exchange(current_monitor, nullptr)) {}

uninterrupted::~uninterrupted()
{
    current_monitor = former_;
}

} // namespace bgl_wcgcn::detail
