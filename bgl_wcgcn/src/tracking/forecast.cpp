// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/tracking/forecast.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

community_id rival_of(vertex_id u, std::span<const community_id> community,
                      const sparse_matrix& edges)
{
    std::vector<std::pair<community_id, float>> ties;
    edges.for_each_in_row(u, [&](vertex_id v, float weight) {
        if (community[v] != community[u] && community[v] != none)
            ties.emplace_back(community[v], weight);
    });
    std::ranges::sort(ties);
    std::pair<double, community_id> strongest{0, none};
    double sum = 0;
    for (std::size_t i = 0; i < ties.size(); ++i) {
        sum = (i > 0 && ties[i - 1].first == ties[i].first ? sum : 0) + ties[i].second;
        strongest = std::max(strongest, {sum, ties[i].first});
    }
    return strongest.second;
}

/// From 0 to below 1. Two edges' worth of doubt keep a vertex of few edges from seeming decided.
double pull_toward(community_id rival, vertex_id u, std::span<const community_id> community,
                   const sparse_matrix& edges)
{
    if (rival == none || u >= edges.rows())
        return 0;
    double toward = 0;
    double both = 2;
    edges.for_each_in_row(u, [&](vertex_id v, double weight) {
        toward += community[v] == rival ? weight : 0;
        both += community[v] == rival || community[v] == community[u] ? weight : 0;
    });
    return toward / both;
}

} // namespace

void forecaster::learn(std::span<const vertex_id> present, std::span<const community_id> community)
{
    constexpr double kept = 0.95;
    for (outcomes& seen : by_trend_)
        seen = {kept * seen.stayed, kept * seen.moved, kept * seen.all};

    std::vector<bool> is_present(community.size());
    for (const vertex_id v : present)
        is_present[v] = true;
    std::erase_if(watched_, [&](const watched_vertex& w) { return !is_present[w.vertex]; });

    // Where a third of a community moves at once, that is one event and not many vertices' drift.
    std::unordered_map<community_id, int> steadiness;
    for (const watched_vertex& w : watched_)
        steadiness[w.own] += community[w.vertex] == w.own ? 1 : -2;

    for (const auto& [v, own, rival, trend] : std::exchange(watched_, {})) {
        by_trend_[trend].stayed += community[v] == own ? 1 : 0;
        by_trend_[trend].moved += community[v] == rival && steadiness[own] > 0 ? 1 : 0;
        ++by_trend_[trend].all;
    }
}

std::vector<forecast> forecaster::update(std::span<const vertex_id> present,
                                         std::span<const community_id> community,
                                         const sparse_matrix& latest, const sparse_matrix& previous)
{
    learn(present, community);
    std::vector<forecast> forecasts(present.size());
    for (std::size_t i = 0; i < present.size(); ++i) {
        const vertex_id v = present[i];
        if (community[v] == none)
            continue;
        checkpoint(latest.row_size(v) * 64);
        const community_id rival = rival_of(v, community, latest);
        const auto level = [&](const sparse_matrix& edges) {
            const double steps = std::ceil(10 * pull_toward(rival, v, community, edges));
            return std::min(static_cast<std::size_t>(steps), levels - 1);
        };
        const std::size_t trend = level(latest) * levels + level(previous);
        watched_.push_back({v, community[v], rival, trend});

        const auto [stayed, moved, all] = by_trend_[trend];
        const bool moves = rival != none && moved - stayed > 2 * std::sqrt(moved + stayed);
        forecasts[i] = {moves ? rival : community[v],
                        static_cast<float>(((moves ? moved : stayed) + 1) / (all + 2))};
    }
    return forecasts;
}

void forecaster::transfer(archive& stored, std::size_t places)
{
    for (auto& [stayed, moved, all] : by_trend_) {
        stored(stayed, moved, all);
        stored.insist(stayed >= 0 && moved >= 0 && std::max(stayed, moved) <= all);
    }
    watched_.resize(stored.count(watched_.size()));
    for (auto& [vertex, own, rival, trend] : watched_) {
        stored(vertex, own, rival, trend);
        stored.insist(vertex < places && trend < by_trend_.size());
    }
}

} // namespace bgl_wcgcn::detail
