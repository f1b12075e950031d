// SPDX-License-Identifier: BSL-1.0

// The Hungarian method as successive shortest augmenting paths, on sparse rows. Each row has a
// private column of gain 0 that stands for "unpaired", so that a path always exists.

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/metrics/assignment.hpp>

#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

class assignment_solver {
public:
    assignment_solver(std::size_t rows, std::size_t columns, std::span<const pairing> pairs)
        : options_(rows), chosen_(rows, {none, none, 0}), columns_(columns + rows)
    {
        for (const pairing& pair : pairs)
            options_[pair.row].push_back(pair);
        for (std::uint32_t row = 0; row < rows; ++row)
            options_[row].push_back({row, static_cast<std::uint32_t>(columns + row), 0});
    }

    /// Pairs one more row, moving earlier ones where that pays, and keeps the prices optimal.
    void add(std::uint32_t row)
    {
        const std::uint32_t end = cheapest_free_column(row);
        const double length = columns_[end].distance;
        for (std::uint32_t column = end; column != none;) {
            const pairing step = columns_[column].reached_by;
            columns_[column].owner = step.row;
            column = std::exchange(chosen_[step.row], step).column;
        }
        for (const std::uint32_t column : visited_) {
            column_state& state = columns_[column];
            if (state.settled)
                state.price += length - state.distance;
            state.distance = unreached;
            state.settled = false;
        }
        visited_.clear();
        frontier_ = {};
    }

    std::uint32_t column_of(std::uint32_t row) const { return chosen_[row].column; }

private:
    static constexpr double unreached = std::numeric_limits<double>::infinity();

    struct column_state {
        double price = 0;
        double distance = unreached;
        pairing reached_by{};
        std::uint32_t owner = none;
        bool settled = false;
    };

    /// Distance, whether taken, column: among ties a free column comes first and ends the search.
    using candidate = std::tuple<double, bool, std::uint32_t>;

    /// Dijkstra's search; the prices keep every step after the first non-negative.
    std::uint32_t cheapest_free_column(std::uint32_t row)
    {
        relax(row, 0);
        for (;;) {
            const auto [distance, taken, column] = frontier_.top();
            frontier_.pop();
            column_state& state = columns_[column];
            if (!taken)
                return column;
            if (!std::exchange(state.settled, true))
                relax(state.owner, distance + chosen_[state.owner].gain - state.price);
        }
    }

    void relax(std::uint32_t row, double base)
    {
        for (const pairing& option : options_[row]) {
            column_state& state = columns_[option.column];
            const double distance = base + state.price - option.gain;
            if (state.settled || distance >= state.distance)
                continue;
            if (state.distance == unreached)
                visited_.push_back(option.column);
            state.distance = distance;
            state.reached_by = option;
            frontier_.emplace(distance, state.owner != none, option.column);
        }
    }

    std::vector<std::vector<pairing>> options_;
    std::vector<pairing> chosen_;
    std::vector<column_state> columns_;
    std::vector<std::uint32_t> visited_;
    std::priority_queue<candidate, std::vector<candidate>, std::greater<>> frontier_;
};

} // namespace

std::vector<std::uint32_t> best_assignment(std::size_t rows, std::size_t columns,
                                           std::span<const pairing> pairs)
{
    assignment_solver solver(rows, columns, pairs);
    for (std::uint32_t row = 0; row < rows; ++row)
        solver.add(row);
    std::vector<std::uint32_t> assigned(rows);
    for (std::uint32_t row = 0; row < rows; ++row)
        assigned[row] = solver.column_of(row) < columns ? solver.column_of(row) : none;
    return assigned;
}

} // namespace bgl_wcgcn::detail
