// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_COMMUNITY_TRACKER_HPP
#define BGL_WCGCN_ALGORITHMS_COMMUNITY_TRACKER_HPP

#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/adaptors/run_request.hpp>
#include <bgl_wcgcn/adaptors/seeds.hpp>
#include <bgl_wcgcn/adaptors/vertex_keys.hpp>
#include <bgl_wcgcn/detail/tracker.hpp>

#include <algorithm> // For the range concepts, at a fraction of what <ranges> takes to compile.
#include <functional>
#include <map>
#include <string_view>
#include <vector>

namespace bgl_wcgcn {

/// Follows communities through a sequence of graphs, whose vertices it knows by their keys.
///
/// Without a `Label` it finds the communities and numbers them. With one, they are those that
/// `label` names. It never revises a step, and what it holds does not grow with their number.
template <vertex_key Key, class Label = void>
    requires std::is_void_v<Label> || community_label<Label>
class community_tracker {
    static constexpr bool labelled = !std::is_void_v<Label>;

public:
    using community_type = std::conditional_t<labelled, Label, std::size_t>;
    using step_type = tracking_step<Key, community_type>;

    static constexpr std::string_view stored_kind = "tracker";

    /// Throws `std::invalid_argument` for an option out of range.
    template <random_generator Generator>
    explicit community_tracker(Generator&& rng, const tracker_options& options = {})
        : engine_(options, static_cast<std::uint64_t>(rng()), labelled)
    {
    }

    /// For `io::load`. The tracker has the options that it was saved with, and a thread a core.
    explicit community_tracker(detail::archive& stored) : engine_(stored, labelled)
    {
        std::map<Key, detail::vertex_id> places;
        stored(places, seeds_, labels_);
        std::vector<detail::vertex_id> held;
        for (const auto& [key, place] : places)
            held.push_back(place);
        stored.insist(engine_.fits(std::move(held), labels_.size()));
        for (const auto& [key, place] : places)
            places_.assign(key, place);
        for (detail::community_id k = 0; k < labels_.size(); ++k)
            stored.insist(label_numbers_.emplace(labels_[k], k).second);
        for (const auto& [key, k] : seeds_)
            stored.insist(k < labels_.size());
    }

    /// For `io::save`.
    void save(detail::archive& stored) const
    {
        engine_.save(stored);
        auto parts = std::tuple(places_.all(), seeds_, labels_);
        stored(parts);
    }

    /// As `partition_options::threads`.
    void limit_threads(unsigned threads) { engine_.limit_threads(threads); }

    /// Puts a vertex in a community, from its next appearance until it is labelled again.
    void label(const Key& key, const community_type& community)
        requires labelled
    {
        const auto next = static_cast<detail::community_id>(labels_.size());
        const auto [numbered, is_new] = label_numbers_.try_emplace(community, next);
        if (is_new)
            labels_.push_back(community);
        seeds_.insert_or_assign(key, numbered->second);
    }

    /// Takes the next snapshot. `keys` is a readable vertex property map of distinct keys.
    /// If it throws, as for a bad argument, or the visitor stops it, the tracker is as it was.
    template <network Network, class KeyMap, progress_visitor Visitor = null_visitor>
    step_type update(const Network& g, KeyMap keys, Visitor visitor = {})
    {
        const auto numbering = detail::number_vertices(g);
        std::vector<Key> present = detail::read_keys<Key>(keys, numbering);
        std::vector<detail::arrival> arrivals;
        arrivals.reserve(present.size());
        for (const Key& key : present) {
            const auto seed = seeds_.find(key);
            arrivals.push_back(
                {places_.find(key), seed == seeds_.end() ? detail::none : seed->second});
        }

        const auto [found, vacated] =
            engine_.update(detail::take_snapshot(g, numbering, engine_.threads()), arrivals,
                           detail::erase_visitor(visitor));
        if (found.stopped)
            return {.stopped = true};

        for (const detail::vertex_id place : vacated)
            places_.vacate(place);
        step_type step{.memory = found.memory, .remembered_edges = found.remembered_edges};
        step.vertices.reserve(present.size());
        for (std::size_t v = 0; v < present.size(); ++v) {
            const auto& row = found.vertices[v];
            if (arrivals[v].place == detail::none)
                places_.assign(present[v], row.key);
            step.vertices.push_back({std::move(present[v]), name(row.community), row.confidence,
                                     name(row.forecast), row.forecast_confidence});
        }
        for (const auto& [kind, before, after] : found.events)
            step.events.push_back({kind, names(before), names(after)});
        return step;
    }

private:
    std::optional<community_type> name(std::optional<detail::community_id> id) const
    {
        if constexpr (labelled)
            return id ? std::optional<Label>(labels_[*id]) : std::nullopt;
        else
            return id;
    }

    std::vector<community_type> names(const std::vector<detail::community_id>& ids) const
    {
        std::vector<community_type> named;
        named.reserve(ids.size());
        for (const detail::community_id id : ids)
            named.push_back(*name(id));
        return named;
    }

    detail::tracker_engine engine_;
    detail::key_places<Key> places_;
    std::map<Key, detail::community_id> seeds_;
    std::map<community_type, detail::community_id> label_numbers_;
    std::vector<community_type> labels_;
};

namespace detail {

template <class Snapshots, class KeysOf>
using snapshot_key_t = stored_label_t<typename boost::property_traits<std::remove_cvref_t<
    std::invoke_result_t<KeysOf&, std::ranges::range_reference_t<Snapshots>>>>::value_type>;

template <class Tracker, class Snapshots, class KeysOf, class Visitor>
auto track_each(Tracker& tracker, Snapshots& snapshots, KeysOf& keys_of, Visitor& visitor)
{
    std::vector<typename Tracker::step_type> steps;
    for (auto&& g : snapshots) {
        steps.push_back(tracker.update(g, std::invoke(keys_of, g), std::ref(visitor)));
        if (steps.back().stopped)
            break;
    }
    return steps;
}

} // namespace detail

/// Tracks a whole range of graphs, and returns a `tracking_step` for each. `keys_of(g)` gives a
/// graph's map of keys. The visitor watches each step in turn; a step that it stops is the last.
template <std::ranges::input_range Snapshots, class KeysOf, random_generator Generator,
          progress_visitor Visitor = null_visitor>
auto track_communities(Snapshots&& snapshots, KeysOf keys_of, Generator&& rng,
                       const tracker_options& options = {}, Visitor visitor = {})
{
    community_tracker<detail::snapshot_key_t<Snapshots, KeysOf>> tracker(rng, options);
    return detail::track_each(tracker, snapshots, keys_of, visitor);
}

/// The same with `seeds`, a range of (key, label) pairs that hold throughout.
template <std::ranges::input_range Snapshots, class KeysOf,
          seed_range<detail::snapshot_key_t<Snapshots, KeysOf>> Seeds, random_generator Generator,
          progress_visitor Visitor = null_visitor>
auto track_communities(Snapshots&& snapshots, KeysOf keys_of, const Seeds& seeds, Generator&& rng,
                       const tracker_options& options = {}, Visitor visitor = {})
{
    using key = detail::snapshot_key_t<Snapshots, KeysOf>;
    using label = detail::seed_part_t<1, Seeds>;
    std::map<key, label> ordered;
    for (const auto& [vertex, community] : seeds) {
        if (ordered.try_emplace(static_cast<key>(vertex), community).first->second != community)
            throw std::invalid_argument("a vertex is a seed of two communities");
    }
    community_tracker<key, label> tracker(rng, options);
    for (const auto& [vertex, community] : ordered)
        tracker.label(vertex, community);
    return detail::track_each(tracker, snapshots, keys_of, visitor);
}

} // namespace bgl_wcgcn

#endif
