// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_TEAM_HPP
#define BGL_WCGCN_SRC_RUNTIME_TEAM_HPP

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace bgl_wcgcn::detail {

/// The cores that this thread may run on, or fewer under a CPU quota.
unsigned usable_cores();

/// Threads that help their owner through its loops. They start when first needed, and end with the
/// team.
///
/// The owner never waits for a helper to arrive, and an idle helper soon sleeps. So where another
/// process holds the other cores, a loop takes as long as the owner would alone.
class team {
public:
    /// Of at most `size` threads, the owner included, and at most one a core, which 0 asks for.
    explicit team(unsigned size);
    ~team();
    team(const team&) = delete;
    team& operator=(const team&) = delete;

    std::size_t size() const { return size_; }

    /// Calls `task(i)` for each i below `tasks`, on up to `threads` threads. If one throws, the
    /// others end at their next `checkpoint`, and the exception is rethrown here.
    void run(std::size_t tasks, std::size_t threads, const std::function<void(std::size_t)>& task);

private:
    void help();
    void take_tasks();
    void hire(std::size_t helpers);

    template <class Work>
    void keep_failure_of(Work work);

    std::size_t size_;
    std::vector<std::thread> helpers_;

    std::mutex mutex_;
    std::condition_variable called_;
    std::condition_variable finished_;
    std::atomic<std::size_t> vacancies_ = 0; ///< How many more helpers may join the current loop.
    std::atomic<std::size_t> helping_ = 0;
    bool disbanded_ = false;
    std::exception_ptr failure_;
    std::atomic<bool> has_failed_ = false;
    bool uses_blas_ = false;

    const std::function<void(std::size_t)>* task_ = nullptr;
    std::size_t tasks_ = 0;
    std::atomic<std::size_t> next_task_ = 0;
};

} // namespace bgl_wcgcn::detail

#endif
