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

void tenure::add(community_id id)
{
    constexpr float kept = 0.9F;
    for (auto& [held, weight] : ids)
        weight *= kept;
    auto place = std::ranges::find(ids, id, &std::pair<community_id, float>::first);
    if (place == ids.end()) {
        place = std::ranges::min_element(ids, {}, &std::pair<community_id, float>::second);
        *place = {id, 0};
    }
    place->second += 1;
}

void inherit_ids(std::vector<community_id>& found, std::span<const id_claim> claims,
                 community_id& next_id)
{
    struct bond {
        double latest = 0;     ///< The votes of the members who hold the id now,
        double remembered = 0; ///< of those who have held it,
        double lasting = 0;    ///< and of those again, each by its share of the time.
    };
    const std::size_t count = number_by_size(found);
    std::map<std::pair<community_id, community_id>, bond> bonds;
    std::map<community_id, double> lasting;
    std::vector<double> votes(count);
    for (std::size_t v = 0; v < found.size(); ++v) {
        const auto& [latest, past, vote] = claims[v];
        if (found[v] == none || latest == none)
            continue;
        votes[found[v]] += vote;
        bonds[{found[v], latest}].latest += vote;
        const double time = past.ids[0].second + past.ids[1].second + past.ids[2].second + 1e-9;
        for (const auto& [id, weight] : past.ids) {
            if (id == none)
                continue;
            bond& tie = bonds[{found[v], id}];
            tie.remembered += vote;
            tie.lasting += vote * weight / time;
            lasting[id] += vote * weight / time;
        }
    }

    // An earlier id comes back only to those who have two thirds of its past, and are most of the
    // group.
    std::vector<community_id> ids;
    for (const auto& [ends, tie] : bonds)
        ids.push_back(ends.second);
    const compact_partition old(ids);
    contingency_table table{{}, votes, std::vector<double>(old.ids.size())};
    for (const auto& [ends, tie] : bonds) {
        const bool returns =
            2 * tie.remembered > votes[ends.first] && 3 * tie.lasting > 2 * lasting[ends.second];
        if (const double gain =
                tie.latest + (returns ? std::max(tie.lasting, tie.remembered / 4) : 0);
            gain > 0)
            table.cells.push_back({ends.first, old.find(ends.second), gain});
    }
    ids = heirs_of(std::move(table));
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
