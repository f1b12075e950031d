// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_MONITOR_HPP
#define BGL_WCGCN_SRC_RUNTIME_MONITOR_HPP

#include <bgl_wcgcn/detail/run_request.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace bgl_wcgcn::detail {

/// Unwinds the work that a visitor has stopped. It never leaves the engine.
struct interrupted {};

/// Runs `work`, and returns whether it reached its end.
template <class Work>
bool completes(Work work)
{
    try {
        work();
        return true;
    } catch (const interrupted&) {
        return false;
    }
}

/// A few milliseconds' worth, in multiply-adds.
inline constexpr std::size_t least_work_between_reports = std::size_t{1} << 24;

/// Counts `work` as done by this thread. Now and then it tells the visitor, and throws
/// `interrupted` if that stops the run. Every long loop passes here.
void checkpoint(std::size_t work);

/// For a thread that has no visitor to ask.
void interrupt_this_thread_when(const std::atomic<bool>& flag);

/// What follows when the visitor stops a run at the end of a step or an epoch.
enum class on_stop {
    finish,  ///< The method makes a result of what it has.
    abandon, ///< `interrupted` is thrown, as between steps.
};

/// Tells the visitor where a run stands, and remembers if it asked to stop. While it lives, it
/// serves this thread's checkpoints and stages.
class monitor {
public:
    /// Watches nothing, and leaves the checkpoints to the one before it.
    monitor();

    /// `size` is that of the input, in entries.
    monitor(const run_request& request, std::uint64_t callers_float_mode, std::size_t size,
            on_stop policy = on_stop::finish);

    ~monitor();
    monitor(const monitor&) = delete;
    monitor& operator=(const monitor&) = delete;

    void enter(phase current, std::size_t step = 0, std::size_t steps = 1)
    {
        now_ = {.phase = current, .step = step, .steps = steps};
    }

    /// Reports a step that trains no network. Returns whether to go on.
    bool report_step(phase current, std::size_t step = 0, std::size_t steps = 1);

    /// Reports an epoch of the current step. Returns whether to go on.
    bool report_epoch(std::size_t epoch, std::size_t epochs, double loss, double change = 0);

    bool stopped() const { return stopped_; }

private:
    friend void checkpoint(std::size_t work);
    friend class stage;

    double done() const;
    bool report(progress now);

    monitor* former_;
    erased_visitor visitor_;
    std::uint64_t callers_float_mode_ = 0;
    on_stop policy_ = on_stop::finish;
    progress now_;
    bool stopped_ = false;

    double work_ = 0;
    double work_at_report_ = 0;
    double work_at_boundary_ = 0; ///< When a stage last began or ended.
    double usual_stage_work_ = 1;
    double done_at_boundary_ = 0;
    double done_at_stage_end_ = 1;
    bool stages_count_ = true;
};

/// A part of a run, for the estimate of how much is done.
class stage {
public:
    /// It will take this share of what is left of the stage around it.
    explicit stage(double share);

    /// One of equal steps that fill the stage around it.
    stage(std::size_t step, std::size_t steps) : stage(1 / static_cast<double>(steps - step)) {}

    ~stage();
    stage(const stage&) = delete;
    stage& operator=(const stage&) = delete;

    /// While it lives stages count for nothing, since this thread sees only some of them.
    class frozen {
    public:
        frozen();
        ~frozen();
        frozen(const frozen&) = delete;
        frozen& operator=(const frozen&) = delete;

    private:
        bool counted_;
    };

private:
    monitor* watch_;
    double outer_end_ = 1;
};

/// While it lives, this thread's checkpoints neither report nor throw.
class uninterrupted {
public:
    uninterrupted();
    ~uninterrupted();
    uninterrupted(const uninterrupted&) = delete;
    uninterrupted& operator=(const uninterrupted&) = delete;

private:
    monitor* former_;
};

} // namespace bgl_wcgcn::detail

#endif
