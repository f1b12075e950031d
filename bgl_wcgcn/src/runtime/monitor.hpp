// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_MONITOR_HPP
#define BGL_WCGCN_SRC_RUNTIME_MONITOR_HPP

#include <bgl_wcgcn/detail/run_request.hpp>
#include <bgl_wcgcn/progress.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <cstdint>
#include <functional>
#include <utility>

namespace bgl_wcgcn::detail {

/// Tells the visitor where a run stands, and remembers if it asked to stop.
class monitor {
public:
    monitor() = default;
    explicit monitor(const run_request& request) : visitor_(request.visitor) {}

    void enter(phase stage, std::size_t step = 0, std::size_t steps = 1)
    {
        now_ = {.phase = stage, .step = step, .steps = steps};
    }

    /// Reports a step that trains no network. Returns whether to go on.
    bool report_step(phase stage, std::size_t step = 0, std::size_t steps = 1)
    {
        enter(stage, step, steps);
        return report();
    }

    /// Reports an epoch of the current step. Returns whether to go on.
    bool report_epoch(std::size_t epoch, std::size_t epochs, double loss, double change = 0)
    {
        now_.epoch = epoch;
        now_.epochs = epochs;
        now_.loss = loss;
        now_.change = change;
        return report();
    }

    bool stopped() const { return stopped_; }

private:
    bool report()
    {
        stopped_ = stopped_ || (visitor_ && !visitor_(now_));
        return !stopped_;
    }

    std::function<bool(const progress&)> visitor_;
    progress now_;
    bool stopped_ = false;
};

} // namespace bgl_wcgcn::detail

#endif
