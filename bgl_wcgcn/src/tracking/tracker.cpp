// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/detail/tracker.hpp>
#include <bgl_wcgcn/src/graph/weights.hpp>
#include <bgl_wcgcn/src/methods/automatic/edge_weights.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>
#include <bgl_wcgcn/src/tracking/detector.hpp>
#include <bgl_wcgcn/src/tracking/forecast.hpp>
#include <bgl_wcgcn/src/tracking/fusion.hpp>
#include <bgl_wcgcn/src/tracking/history.hpp>
#include <bgl_wcgcn/src/tracking/lineage.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace bgl_wcgcn::detail {

class tracker_engine::state {
public:
    state(const tracker_options& options, random_stream random, bool labelled)
        : options_(options), labelled_(labelled), random_(random), history_(options),
          detector_(options, random.fork(0))
    {
    }

    tracker_outcome update(snapshot graph, const std::vector<arrival>& arrivals, monitor& watch)
    {
        if (graph.vertices() == 0)
            return {};
        if (const std::size_t width = features_.rows().columns;
            width != 0 && graph.features.columns() != 0)
            require(graph.features.columns() == width, "the number of features",
                    static_cast<double>(graph.features.columns()), "that of the earlier snapshots");

        const std::vector<vertex_id> present = admit(arrivals);
        rescale_weights(graph.adjacency);
        raise_weights(graph.adjacency, options_.weight_power
                                           ? weighting{*options_.weight_power}
                                           : best_weighting(graph.adjacency, random_));
        history_.add(placed_edges(graph.adjacency, present, places_.size()));
        const recollection& past = history_.trusted();
        features_.add(graph.features.to_sparse(), present, places_.size(), past.memory);

        const detection found = detect(past, present, watch);
        const std::vector<community_id> community = settle(found);
        const auto forecasts =
            forecaster_.update(present, community, history_.latest(), history_.previous());

        tracker_outcome outcome{{.events = events_among(present),
                                 .memory = past.memory,
                                 .remembered_edges = history_.edges()}};
        for (std::size_t i = 0; i < present.size(); ++i) {
            const place& at = places_[present[i]];
            auto& row = outcome.step.vertices.emplace_back(present[i]);
            if (at.community != none)
                row = {present[i], at.community, at.confidence, forecasts[i].community,
                       forecasts[i].confidence};
        }
        outcome.vacated = vacate();
        return outcome;
    }

    void serialize(archive& stored, unsigned)
    {
        stored(random_, places_, last_members_, usual_attendance_, snapshots_, next_id_, detector_);
        history_.transfer(stored, places_.size());
        features_.transfer(stored, places_.size());
        forecaster_.transfer(stored, places_.size());
        stored.insist(last_members_.size() <= places_.size() && snapshots_ < none);
    }

    bool fits(std::vector<vertex_id> keyed, std::size_t labels) const
    {
        const auto is_named = [&](community_id k) {
            return k == none || k < (labelled_ ? labels : next_id_);
        };
        std::vector<vertex_id> held;
        for (vertex_id v = 0; v < places_.size(); ++v) {
            if (places_[v].last_seen != 0)
                held.push_back(v);
            if (!is_named(places_[v].label) || !is_named(places_[v].community))
                return false;
        }
        std::ranges::sort(keyed);
        return keyed == held && std::ranges::all_of(last_members_, is_named);
    }

    const tracker_options& options() const { return options_; }
    bool is_labelled() const { return labelled_; }

private:
    struct place {
        std::size_t last_seen = 0; ///< The snapshot, from 1; 0 while it is vacant.
        bool seen_twice_running = false;
        community_id label = none;
        community_id community = none;
        float confidence = 0;
        tenure past{};

        void serialize(archive& stored, unsigned)
        {
            stored(last_seen, seen_twice_running, label, community, confidence, past.ids);
            stored.insist(confidence >= 0 && confidence <= 1);
            for (const auto& [id, weight] : past.ids)
                stored.insist(weight >= 0);
        }
    };

    std::vector<vertex_id> admit(const std::vector<arrival>& arrivals)
    {
        ++snapshots_;
        std::vector<vertex_id> present;
        present.reserve(arrivals.size());
        vertex_id vacant = 0;
        for (auto [v, label] : arrivals) {
            if (v == none) {
                while (vacant < places_.size() && places_[vacant].last_seen != 0)
                    ++vacant;
                v = vacant;
                if (v == places_.size())
                    places_.emplace_back();
            }
            place& at = places_[present.emplace_back(v)];
            at.seen_twice_running = std::exchange(at.last_seen, snapshots_) + 1 == snapshots_;
            at.label = label;
        }
        return present;
    }

    detection detect(const recollection& past, const std::vector<vertex_id>& present,
                     monitor& watch)
    {
        const stage detecting(0.9);
        {
            const stage histories(0.3);
            history_.partition(present, random_stream(random_.next()));
        }
        return labelled_ ? detect_labelled(past, watch) : detect_unlabelled(past, present, watch);
    }

    detection detect_unlabelled(const recollection& past, const std::vector<vertex_id>& present,
                                monitor& watch)
    {
        // Where no vertex of a component has come, nothing has changed.
        const snapshot graph{components_holding(present, past.edges), features_.rows()};
        detection found = detector_.without_labels(graph, watch);
        for (vertex_id v = 0; v < places_.size(); ++v) {
            if (graph.adjacency.row_size(v) != past.edges.row_size(v))
                found.community[v] = none;
        }
        std::vector<id_claim> claims;
        for (const place& at : places_) {
            // Those seen both times decide, but the others let a community keep its id while away.
            const bool is_steady = at.last_seen == snapshots_ && at.seen_twice_running;
            claims.push_back({at.community, at.past, is_steady ? 1 : 0.1F});
        }
        inherit_ids(found.community, claims, next_id_);
        return found;
    }

    /// The labelled vertices that the fused graph holds. For a community that has none left, its
    /// surest member stands in.
    std::map<community_id, std::vector<vertex_id>> seeds_by_label(const recollection& past) const
    {
        std::map<community_id, std::vector<vertex_id>> seeds;
        std::map<community_id, std::pair<float, vertex_id>> surest;
        for (vertex_id v = 0; v < places_.size(); ++v) {
            const place& at = places_[v];
            if (at.last_seen != snapshots_ && past.edges.row_size(v) == 0 &&
                features_.rows().row_size(v) == 0)
                continue;
            if (at.label != none)
                seeds[at.label].push_back(v);
            else if (at.community != none)
                surest[at.community] = std::max(surest[at.community], {at.confidence, v});
        }
        for (const auto& [label, member] : surest)
            seeds.try_emplace(label, 1, member.second);
        return seeds;
    }

    detection detect_labelled(const recollection& past, monitor& watch)
    {
        labelling seeds;
        std::vector<community_id> labels;
        for (const auto& [label, vertices] : seeds_by_label(past)) {
            for (const vertex_id v : vertices)
                seeds.vertices.push_back({v, static_cast<community_id>(labels.size())});
            labels.push_back(label);
        }
        seeds.communities = labels.size();
        sort_seeds(seeds.vertices);

        detection found = detector_.with_labels({past.edges, features_.rows()}, seeds, watch);
        for (community_id& community : found.community)
            community = community == none ? none : labels[community];
        for (const labelled_vertex& seed : seeds.vertices) {
            if (places_[seed.vertex].label == none)
                found.confidence[seed.vertex] = places_[seed.vertex].confidence;
        }
        return found;
    }

    /// A vertex of which nothing new is known stays where it was, ever less surely.
    std::vector<community_id> settle(const detection& found)
    {
        std::vector<community_id> community;
        community.reserve(places_.size());
        for (std::size_t v = 0; v < places_.size(); ++v) {
            place& at = places_[v];
            if (found.community[v] != none && at.last_seen != 0) {
                at.community = found.community[v];
                at.confidence = found.confidence[v];
                at.past.add(at.community);
            } else {
                at.confidence *= 0.9F;
            }
            community.push_back(at.community);
        }
        return community;
    }

    /// A snapshot with under a quarter of the usual vertices says too little of the absent ones to
    /// make events. If such snapshots go on, they become usual.
    std::vector<community_event<community_id>> events_among(const std::vector<vertex_id>& present)
    {
        const auto attendance = static_cast<double>(present.size());
        if (4 * attendance < usual_attendance_) {
            usual_attendance_ *= 0.7;
            return {};
        }
        std::vector<community_id> members(places_.size(), none);
        for (const vertex_id v : present)
            members[v] = places_[v].community;
        const bool first = std::exchange(usual_attendance_, attendance) == 0;
        std::vector<community_id> before = std::exchange(last_members_, members);
        before.resize(members.size(), none);
        return first ? std::vector<community_event<community_id>>() : find_events(before, members);
    }

    std::vector<vertex_id> vacate()
    {
        std::vector<vertex_id> vacated;
        for (vertex_id v = 0; v < places_.size(); ++v) {
            const std::size_t seen = places_[v].last_seen;
            const bool awaits_events = v < last_members_.size() && last_members_[v] != none;
            if (seen == 0 || seen == snapshots_ || awaits_events || history_.remembers(v))
                continue;
            places_[v] = {};
            features_.forget(v);
            vacated.push_back(v);
        }
        return vacated;
    }

    tracker_options options_;
    bool labelled_;
    random_stream random_;
    edge_history history_;
    fused_features features_;
    detector detector_;
    forecaster forecaster_;
    std::vector<place> places_;
    std::vector<community_id> last_members_; ///< Of the last snapshot that could make events.
    double usual_attendance_ = 0;
    std::size_t snapshots_ = 0;
    community_id next_id_ = 0;
};

tracker_engine::tracker_engine(const tracker_options& options, std::uint64_t seed, bool labelled)
    : threads_(options.partition.threads)
{
    bgl_wcgcn::validate(options);
    state_ = std::make_unique<state>(options, random_stream(seed), labelled);
}

tracker_engine::tracker_engine(archive& stored, bool labelled)
{
    tracker_options options;
    bool was_labelled = false;
    stored(was_labelled, options);
    stored.insist(was_labelled == labelled);
    *this = tracker_engine(options, 0, labelled);
    stored(*state_);
}

void tracker_engine::save(archive& stored) const
{
    tracker_options options = state_->options();
    bool labelled = state_->is_labelled();
    stored(labelled, options, *state_);
}

bool tracker_engine::fits(std::vector<vertex_id> places, std::size_t labels) const
{
    return state_->fits(std::move(places), labels);
}

tracker_engine::tracker_engine(tracker_engine&&) noexcept = default;
tracker_engine& tracker_engine::operator=(tracker_engine&&) noexcept = default;
tracker_engine::~tracker_engine() = default;

tracker_outcome tracker_engine::update(snapshot graph, const std::vector<arrival>& arrivals,
                                       const erased_visitor& visitor)
{
    const engine_scope scope(threads_);
    monitor watch({0, visitor}, scope.callers_float_mode(), 4 * graph.entries(), on_stop::abandon);
    // The step works on a copy, so that one that fails or is stopped leaves no trace.
    auto next = std::make_unique<state>(*state_);
    tracker_outcome outcome;
    if (!completes([&] { outcome = next->update(std::move(graph), arrivals, watch); }) ||
        watch.stopped())
        return {{.stopped = true}};
    state_ = std::move(next);
    return outcome;
}

} // namespace bgl_wcgcn::detail
