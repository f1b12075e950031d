// SPDX-License-Identifier: BSL-1.0

#include "plot/flow_history.hpp"

#include <algorithm>

namespace wcgcn::plot {

std::string describe(const named_event& event)
{
    const auto listed = [](const std::vector<std::string>& names) {
        std::string list;
        for (const std::string& name : names)
            list += (list.empty() ? "" : ", ") + name;
        return list;
    };
    const bool has_one_side =
        event.before.empty() || event.after.empty() || event.before == event.after;
    return std::string(to_string(event.kind)) + ": " +
           (has_one_side ? listed(event.after.empty() ? event.before : event.after)
                         : listed(event.before) + " → " + listed(event.after));
}

void flow_history::add(std::string time, std::unordered_map<std::uint32_t, std::string> members,
                       std::vector<named_event> events)
{
    flow_step step{.time = std::move(time), .events = std::move(events)};
    for (const auto& [member, community] : members) {
        ++step.sizes[community];
        if (const auto before = last_members_.find(member); before != last_members_.end())
            ++step.moves[{before->second, community}];
    }
    last_members_ = std::move(members);

    std::map<std::string, std::pair<std::size_t, std::string>> main_source;
    for (const auto& [ends, count] : step.moves)
        main_source[ends.second] = std::max(main_source[ends.second], {count, ends.first});
    std::vector<std::pair<std::string, std::size_t>> by_size(step.sizes.begin(), step.sizes.end());
    std::ranges::stable_sort(by_size, [](auto& a, auto& b) { return a.second > b.second; });
    for (const auto& [community, size] : by_size) {
        if (place_.contains(community))
            continue;
        const auto source = main_source.find(community);
        place_[community] =
            order_.insert(source == main_source.end() ? order_.end()
                                                      : std::next(place_.at(source->second.second)),
                          community);
    }
    steps_.push_back(std::move(step));
}

} // namespace wcgcn::plot
