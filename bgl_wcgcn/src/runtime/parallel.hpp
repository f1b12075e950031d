// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_PARALLEL_HPP
#define BGL_WCGCN_SRC_RUNTIME_PARALLEL_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/src/runtime/float_mode.hpp>
#include <bgl_wcgcn/src/runtime/team.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace bgl_wcgcn::detail {

/// What every entry point of the engine opens first.
///
/// It sets the floating-point mode, and lets this thread's loops use up to `threads` threads (0 is
/// one a core).
class BGL_WCGCN_DECL engine_scope {
public:
    explicit engine_scope(unsigned threads);
    ~engine_scope();
    engine_scope(const engine_scope&) = delete;
    engine_scope& operator=(const engine_scope&) = delete;

    std::uint64_t callers_float_mode() const { return float_mode_.former(); }

private:
    float_mode_scope float_mode_;
    team team_;
    team* former_team_;
};

/// Less would be done before a helper had woken.
inline constexpr std::size_t work_worth_a_thread = std::size_t{1} << 21;

/// The threads that a loop of this much work would have. It may be cut by that number only if its
/// result does not depend on the cuts.
BGL_WCGCN_DECL std::size_t threads_worth(std::size_t work);

BGL_WCGCN_DECL void run_tasks(std::size_t tasks, std::size_t work,
                              const std::function<void(std::size_t)>& task);

/// Calls `task(i)` for each i below `tasks`, on several threads if that pays.
///
/// `work` is roughly the multiply-adds of all tasks together. Loops inside a task stay serial.
/// There is a `checkpoint` after each task.
template <class Task>
void for_each_task(std::size_t tasks, std::size_t work, Task task)
{
    run_tasks(tasks, work, std::ref(task));
}

/// Calls `block(first, last)` over [0, size). The cuts do not depend on the number of threads.
template <class Block>
void for_each_block(std::size_t size, std::size_t work, Block block)
{
    constexpr std::size_t work_per_block = std::size_t{1} << 19;
    const std::size_t blocks =
        std::clamp<std::size_t>(std::min(work / work_per_block, size / 128), 1, 256);
    for_each_task(blocks, work,
                  [&](std::size_t i) { block(size * i / blocks, size * (i + 1) / blocks); });
}

/// Calls `body(i)` for each i below `size`.
template <class Body>
void for_each_index(std::size_t size, std::size_t work, Body body)
{
    for_each_block(size, work, [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first; i < last; ++i)
            body(i);
    });
}

/// So few that their numbers stay in the cache.
inline constexpr std::size_t vertices_in_batch = 512;

/// Calls `body(first, batch)` for each batch of some vertices. `first` is its place among them.
/// A batch is taken to be worth a thread.
template <class Body>
void for_each_batch(std::span<const std::uint32_t> vertices, Body body)
{
    const std::size_t batches = (vertices.size() + vertices_in_batch - 1) / vertices_in_batch;
    for_each_task(batches, batches * work_worth_a_thread, [&](std::size_t i) {
        const std::size_t first = i * vertices_in_batch;
        body(first, vertices.subspan(first, std::min(vertices_in_batch, vertices.size() - first)));
    });
}

} // namespace bgl_wcgcn::detail

#endif
