// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/planted_sequence.hpp>
#include <bgl_wcgcn/src/planted/sampling.hpp>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace bgl_wcgcn {
namespace detail {
namespace {

/// Who belongs where as the events unfold, by the vertices' lasting keys.
class planted_society {
public:
    planted_society(const planted_sequence_options& options, random_stream random)
        : options_(options), random_(random),
          members_(deal_vertices(options.start.sizes, random.fork(0)))
    {
        for (const auto& list : members_)
            keys_ += static_cast<vertex_id>(list.size());
        usual_size_ = keys_ / members_.size();
    }

    /// Moves on a snapshot. No community takes part in two of its events.
    std::vector<community_event<community_id>> advance(std::span<const event_kind> kinds)
    {
        idle_ = living();
        random_.shuffle(idle_);
        std::vector<community_event<community_id>> events;
        for (const event_kind kind : kinds)
            events.push_back(stage(kind));
        switch_vertices();
        return events;
    }

    planted_snapshot draw(std::size_t number) const
    {
        planted_snapshot drawn;
        for (const auto& list : members_)
            drawn.keys.insert(drawn.keys.end(), list.begin(), list.end());
        std::ranges::sort(drawn.keys);
        std::vector<vertex_id> ids(keys_);
        for (vertex_id id = 0; id < drawn.keys.size(); ++id)
            ids[drawn.keys[id]] = id;
        membership_lists present = members_;
        for (auto& list : present)
            for (vertex_id& v : list)
                v = ids[v];

        // A drifter's share would pass one half between its last snapshot here and its first there.
        std::vector<leaning> leanings(drawn.keys.size());
        const auto span = static_cast<float>(2 * options_.drift + 1);
        for (const auto& [key, journey] : journeys_)
            leanings[ids[key]] = {journey.toward, static_cast<float>(journey.age) / span};
        drawn.graph = sample_graph(present, leanings, options_.start, random_.fork(1),
                                   random_.fork(2 + number));
        return drawn;
    }

private:
    struct journey_state {
        community_id toward;
        std::size_t age;
    };

    std::vector<community_id> living() const
    {
        std::vector<community_id> found;
        for (community_id community = 0; community < members_.size(); ++community)
            if (!members_[community].empty())
                found.push_back(community);
        return found;
    }

    community_id take_idle(event_kind kind, std::size_t least_size = 1)
    {
        const auto found = std::ranges::find_if(idle_, [&](community_id community) {
            return members_[community].size() >= least_size;
        });
        if (found == idle_.end() || (kind == event_kind::death && living().size() == 1))
            throw std::invalid_argument(std::string("no community is left for a ") +
                                        to_string(kind) +
                                        ": start with more, or plant fewer events");
        const community_id community = *found;
        idle_.erase(found);
        return community;
    }

    community_id found_community()
    {
        members_.emplace_back();
        return static_cast<community_id>(members_.size() - 1);
    }

    void recruit(community_id community, std::size_t count)
    {
        require(count < none - keys_, "the number of vertices", static_cast<double>(keys_ + count),
                "below 4,294,967,295");
        for (std::size_t added = 0; added < count; ++added)
            members_[community].push_back(keys_++);
    }

    /// Takes out the least connected members, who give up any plan to switch.
    std::vector<vertex_id> dismiss(community_id community, std::size_t count)
    {
        auto& list = members_[community];
        std::vector<vertex_id> leavers(list.end() - static_cast<std::ptrdiff_t>(count), list.end());
        list.resize(list.size() - count);
        for (const vertex_id key : leavers)
            journeys_.erase(key);
        return leavers;
    }

    community_event<community_id> stage(event_kind kind)
    {
        if (kind == event_kind::birth) {
            const community_id born = found_community();
            recruit(born, usual_size_);
            return {kind, {}, {born}};
        }
        community_id subject =
            take_idle(kind, kind == event_kind::death || kind == event_kind::merge ? 1 : 3);
        const std::size_t size = members_[subject].size();
        switch (kind) {
        case event_kind::death:
            dismiss(subject, size);
            return {kind, {subject}, {}};
        case event_kind::merge: {
            community_id absorbed = take_idle(kind);
            if (members_[absorbed].size() > size)
                std::swap(subject, absorbed);
            for (const vertex_id key : dismiss(absorbed, members_[absorbed].size()))
                members_[subject].push_back(key);
            return {kind, {subject, absorbed}, {subject}};
        }
        case event_kind::split: {
            const community_id part = found_community();
            members_[part] = dismiss(subject, size * 2 / 5);
            return {kind, {subject}, {subject, part}};
        }
        case event_kind::growth:
            recruit(subject, size / 2);
            return {kind, {subject}, {subject}};
        default:
            dismiss(subject, size / 3);
            return {kind, {subject}, {subject}};
        }
    }

    void switch_vertices()
    {
        const auto places = living();
        std::erase_if(journeys_,
                      [&](const auto& entry) { return members_[entry.second.toward].empty(); });
        std::vector<std::pair<vertex_id, community_id>> arrivals;
        for (std::size_t place = 0; place < places.size(); ++place) {
            auto& list = members_[places[place]];
            // The first member always stays, so that switching alone ends no community.
            std::size_t kept = 1;
            for (const vertex_id key : std::span(list).subspan(1)) {
                if (places.size() > 1 && random_.uniform() < options_.switching) {
                    const std::size_t offset = 1 + random_.below(places.size() - 1);
                    journeys_.insert({key, {places[(place + offset) % places.size()], 0}});
                }
                const auto journey = journeys_.find(key);
                if (journey != journeys_.end() && ++journey->second.age > options_.drift) {
                    arrivals.emplace_back(key, journey->second.toward);
                    journeys_.erase(journey);
                } else {
                    list[kept++] = key;
                }
            }
            list.resize(kept);
        }
        for (const auto& [key, community] : arrivals)
            members_[community].push_back(key);
    }

    const planted_sequence_options& options_;
    random_stream random_;
    membership_lists members_;
    std::map<vertex_id, journey_state> journeys_;
    std::vector<community_id> idle_;
    vertex_id keys_ = 0;
    std::size_t usual_size_ = 0;
};

std::vector<event_kind> shuffled_events(const planted_sequence_options& options,
                                        random_stream random)
{
    std::vector<event_kind> kinds;
    for (const auto& [count, kind] : {std::pair{options.births, event_kind::birth},
                                      {options.deaths, event_kind::death},
                                      {options.merges, event_kind::merge},
                                      {options.splits, event_kind::split},
                                      {options.growths, event_kind::growth},
                                      {options.shrinkages, event_kind::shrinkage}}) {
        require(count <= 1'000'000, "the number of events of a kind", static_cast<double>(count),
                "at most a million");
        kinds.insert(kinds.end(), count, kind);
    }
    random.shuffle(kinds);
    return kinds;
}

} // namespace
} // namespace detail

void plant_sequence(const planted_sequence_options& options, std::uint64_t seed,
                    const std::function<void(planted_snapshot)>& receive)
{
    detail::check_planted_options(options.start);
    detail::require(options.switching >= 0 && options.switching <= 1, "the switching",
                    options.switching, "from 0 to 1");
    const detail::random_stream random(seed);
    const auto kinds = detail::shuffled_events(options, random.fork(0));
    detail::require(options.snapshots > (kinds.empty() ? 0U : 1U), "the number of snapshots",
                    static_cast<double>(options.snapshots), "at least 1, and 2 for events");

    detail::planted_society society(options, random.fork(1));
    receive(society.draw(0));
    const std::size_t steps = options.snapshots - 1;
    const auto due_by = [&](std::size_t step) { return (kinds.size() * step + steps / 2) / steps; };
    for (std::size_t step = 1; step <= steps; ++step) {
        auto events = society.advance(
            std::span(kinds).subspan(due_by(step - 1), due_by(step) - due_by(step - 1)));
        planted_snapshot drawn = society.draw(step);
        drawn.events = std::move(events);
        receive(std::move(drawn));
    }
}

std::vector<planted_snapshot> plant_sequence(const planted_sequence_options& options,
                                             std::uint64_t seed)
{
    std::vector<planted_snapshot> sequence;
    plant_sequence(options, seed,
                   [&](planted_snapshot next) { sequence.push_back(std::move(next)); });
    return sequence;
}

} // namespace bgl_wcgcn
