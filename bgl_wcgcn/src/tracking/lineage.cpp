// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/metrics/contingency.hpp>
#include <bgl_wcgcn/src/tracking/lineage.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace bgl_wcgcn::detail {
namespace {

constexpr double least_eventful_size = 3;

/// A partition numbered from 0, so that no table grows with the ids that have been spent.
struct compact_partition {
    std::vector<community_id> numbers;
    std::vector<community_id> ids; ///< Of each number.

    explicit compact_partition(std::span<const community_id> lasting)
        : numbers(lasting.begin(), lasting.end()), ids(numbers)
    {
        std::erase(ids, none);
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        for (community_id& number : numbers)
            number = find(number);
    }

    community_id find(community_id id) const
    {
        const auto place = std::ranges::lower_bound(ids, id);
        return place != ids.end() && *place == id ? static_cast<community_id>(place - ids.begin())
                                                  : none;
    }
};

/// For each column, the rows that gave it most of their remaining members, and a quarter of all.
std::vector<std::vector<community_id>> tributaries(const contingency_table& table)
{
    std::vector<double> remaining(table.row_sizes.size());
    for (const pairing& cell : table.cells)
        remaining[cell.row] += cell.gain;
    std::vector<std::vector<community_id>> rows_of(table.column_sizes.size());
    for (const auto& [row, column, shared] : table.cells) {
        if (shared >= least_eventful_size && 2 * shared > remaining[row] &&
            4 * shared >= table.row_sizes[row])
            rows_of[column].push_back(row);
    }
    return rows_of;
}

} // namespace

void inherit_ids(std::vector<community_id>& found, std::span<const community_id> former,
                 std::span<const float> votes, community_id& next_id)
{
    const std::size_t count = number_by_size(found);
    const compact_partition old(former);
    std::map<std::pair<community_id, community_id>, double> shared;
    std::vector<double> new_votes(count);
    std::vector<double> old_votes(old.ids.size());
    for (std::size_t v = 0; v < found.size(); ++v) {
        if (found[v] == none || former[v] == none)
            continue;
        shared[{found[v], old.numbers[v]}] += votes[v];
        new_votes[found[v]] += votes[v];
        old_votes[old.numbers[v]] += votes[v];
    }

    // A stray member or two do not make one community the heir of another.
    std::vector<pairing> pairs;
    for (const auto& [ends, gain] : shared) {
        if (gain > 0.15 * std::min(new_votes[ends.first], old_votes[ends.second]))
            pairs.push_back({ends.first, ends.second, gain});
    }
    std::vector<community_id> ids = best_assignment(count, old.ids.size(), pairs);
    for (community_id& id : ids)
        id = id == none ? next_id++ : old.ids[id];
    for (community_id& community : found)
        community = community == none ? none : ids[community];
}

std::vector<community_event<community_id>> find_events(std::span<const community_id> before,
                                                       std::span<const community_id> after)
{
    const compact_partition old(before);
    const compact_partition now(after);
    const contingency_table table = contingency(old.numbers, now.numbers);
    std::vector<community_event<community_id>> events;
    std::vector<bool> old_told(old.ids.size());
    std::vector<bool> now_told(now.ids.size());
    const auto tell = [&](event_kind kind, std::vector<community_id> from,
                          std::vector<community_id> to) {
        for (community_id& community : from) {
            old_told[community] = true;
            community = old.ids[community];
        }
        for (community_id& community : to) {
            now_told[community] = true;
            community = now.ids[community];
        }
        events.push_back({kind, std::move(from), std::move(to)});
    };

    const auto sources = tributaries(table);
    for (community_id b = 0; b < sources.size(); ++b) {
        if (sources[b].size() > 1)
            tell(event_kind::merge, sources[b], {b});
    }
    const auto parts = tributaries(contingency(now.numbers, old.numbers));
    for (community_id a = 0; a < parts.size(); ++a) {
        if (parts[a].size() > 1)
            tell(event_kind::split, {a}, parts[a]);
    }

    for (community_id a = 0; a < old.ids.size(); ++a) {
        const community_id b = now.find(old.ids[a]);
        const double was = table.row_sizes[a];
        const double is = b == none ? 0 : table.column_sizes[b];
        if (old_told[a] || (b != none && now_told[b]) || std::abs(is - was) < least_eventful_size)
            continue;
        if (b == none)
            tell(event_kind::death, {a}, {});
        else if (4 * std::max(was, is) >= 5 * std::min(was, is))
            tell(is > was ? event_kind::growth : event_kind::shrinkage, {a}, {b});
    }
    for (community_id b = 0; b < now.ids.size(); ++b) {
        if (!now_told[b] && old.find(now.ids[b]) == none &&
            table.column_sizes[b] >= least_eventful_size)
            tell(event_kind::birth, {}, {b});
    }
    std::ranges::stable_sort(events, {}, &community_event<community_id>::kind);
    return events;
}

} // namespace bgl_wcgcn::detail
