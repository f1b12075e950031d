// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_RUNTIME_GROUP_BY_ROW_HPP
#define BGL_WCGCN_SRC_RUNTIME_GROUP_BY_ROW_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/arrays.hpp>

#include <array>
#include <numeric>
#include <utility>
#include <vector>

namespace bgl_wcgcn::detail {

/// Puts entries in their places a little after they arrive, when those have been fetched.
class entry_placer {
public:
    entry_placer(sparse_matrix& grouped, std::span<std::uint32_t> filled)
        : grouped_(grouped), filled_(filled)
    {
    }

    void add(std::uint32_t row, std::uint32_t column, float value)
    {
        __builtin_prefetch(&grouped_.offsets[row]);
        __builtin_prefetch(&filled_[row]);
        const std::uint32_t soon = waiting_[(added_ + delay / 2) % delay].row;
        __builtin_prefetch(grouped_.indices.data() + grouped_.offsets[soon] + filled_[soon]);
        if (added_ >= delay)
            place(waiting_[added_ % delay]);
        waiting_[added_++ % delay] = {row, column, value};
    }

    void finish()
    {
        for (std::size_t i = added_ - std::min(added_, delay); i < added_; ++i)
            place(waiting_[i % delay]);
    }

private:
    static constexpr std::size_t delay = 64;

    struct entry {
        std::uint32_t row;
        std::uint32_t column;
        float value;
    };

    void place(const entry& next)
    {
        const std::uint64_t at = grouped_.offsets[next.row] + filled_[next.row]++;
        grouped_.indices[at] = next.column;
        if (next.value != 1)
            grouped_.values[at] = next.value;
    }

    sparse_matrix& grouped_;
    std::span<std::uint32_t> filled_;
    std::array<entry, delay> waiting_{};
    std::size_t added_ = 0;
};

struct matrix_size {
    std::size_t rows;
    std::size_t columns;
    std::size_t entries; ///< Roughly, and under 2^32 in any one row.
};

/// A stable counting sort. `for_each_in(i, visit)` calls `visit(row, column, value)` for the
/// entries of piece i, which is below `pieces`. Each thread takes some pieces, and has its own
/// count in every row.
template <class ForEachIn>
sparse_matrix group_by_row(matrix_size size, std::size_t pieces, ForEachIn for_each_in)
{
    const std::size_t work = size.entries * 32;
    std::vector<std::vector<std::uint32_t>> counts(
        std::min(threads_worth(work), 1 + size.entries / (size.rows + 1)));
    const auto for_each_of = [&](std::size_t part, auto visit) {
        for (std::size_t i = pieces * part / counts.size(),
                         last = pieces * (part + 1) / counts.size();
             i < last; ++i)
            for_each_in(i, visit);
    };
    for_each_task(counts.size(), work, [&](std::size_t part) {
        counts[part].resize(size.rows);
        for_each_of(part, [own = counts[part].data()](std::uint32_t row, std::uint32_t, float) {
            ++own[row];
        });
    });

    sparse_matrix grouped = empty_rows(size.rows, size.columns);
    for_each_index(size.rows, size.rows * counts.size() * 16, [&](std::size_t row) {
        std::uint32_t before = 0;
        for (std::vector<std::uint32_t>& each : counts)
            before += std::exchange(each[row], before);
        grouped.offsets[row + 1] = before;
    });
    std::partial_sum(grouped.offsets.begin(), grouped.offsets.end(), grouped.offsets.begin());
    allocate_entries(grouped, 1);

    for_each_task(counts.size(), work, [&](std::size_t part) {
        entry_placer placer(grouped, counts[part]);
        for_each_of(part, [&](std::uint32_t row, std::uint32_t column, float value) {
            placer.add(row, column, value);
        });
        placer.finish();
    });
    return grouped;
}

} // namespace bgl_wcgcn::detail

#endif
