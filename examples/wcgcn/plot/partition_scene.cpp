// SPDX-License-Identifier: BSL-1.0

#include "plot/partition_scene.hpp"

#include "output/findings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wcgcn::plot {
namespace {

constexpr std::size_t most_vertices = 10'000;
constexpr std::size_t most_on_canvas = 350'000;
constexpr std::size_t most_named_vertices = 60;
constexpr std::size_t most_edges = 30'000;
constexpr std::size_t most_communities = 100;
constexpr std::size_t most_legend_entries = 20;

/// Each community keeps its own strongest few, so that the small ones do not drift off.
void keep_strongest_links(std::vector<link>& links, std::size_t communities)
{
    constexpr std::size_t each_keeps = 3;
    std::ranges::stable_sort(links, std::greater(), &link::weight);
    std::vector<std::size_t> seen(communities);
    std::vector<link> kept;
    for (const link& each : links) {
        if (std::min(seen[each.from]++, seen[each.to]++) < each_keeps)
            kept.push_back(each);
    }
    links = std::move(kept);
}

} // namespace

partition_scene::partition_scene(const inputs& data, const outcome& found,
                                 const std::vector<std::string>& names)
    : data_(data), found_(found), names_(names), by_size_(found.details.communities.size()),
      rank_(names.size()), is_seed_(data.ids.size())
{
    const auto& profiles = found.details.communities;
    std::iota(by_size_.begin(), by_size_.end(), 0);
    std::ranges::stable_sort(by_size_, std::greater(), [&](auto k) {
        return std::pair(!profiles[k].tiny, profiles[k].size);
    });
    listed_ = std::ranges::count_if(profiles, [](const auto& each) { return !each.tiny; });
    for (std::size_t rank = 0; rank < by_size_.size(); ++rank)
        rank_[profiles[by_size_[rank]].label] = rank;
    for (const auto& seed : as_seeds(data.labels))
        is_seed_[seed.first] = true;
    for (const auto& seed : found.details.doubtful_seeds)
        likely_[seed.vertex] = seed.likely;
}

bool partition_scene::needs_atlas() const
{
    return data_.ids.size() > most_vertices && data_.ids.size() <= most_on_canvas;
}

style partition_scene::style_of(vertex v) const
{
    return found_.communities[v] ? style(rank_[*found_.communities[v]]) : style();
}

node partition_scene::vertex_node(vertex v) const
{
    const std::string called = data_.name(v);
    const std::string heading = called == data_.ids[v] ? called : called + "\nid: " + data_.ids[v];
    const style own = style_of(v);
    if (!own)
        return {
            called, "", heading + "\nunreached: no evidence for any community", {.radius = 0.8}};

    const std::string& name = names_[*found_.communities[v]];
    const bool is_centre = *own < listed_ && found_.details.communities[by_size_[*own]].centre == v;
    const double confidence = found_.details.confidence[v];
    std::string details =
        heading + "\ncommunity: " + name +
        (is_seed_[v] ? "\nlabelled" : "\nconfidence: " + io::fixed(confidence, 2));
    if (likely_.contains(v))
        details += ", but looks like " + names_[likely_.at(v)];
    if (is_centre)
        details += "\ncentre of its community";
    return {called,
            name,
            details,
            {own, is_centre ? 1.3 : 1, confidence, is_seed_[v], is_centre, likely_.contains(v)}};
}

std::string partition_scene::telling_features(std::size_t rank) const
{
    const auto& features = found_.details.communities[by_size_[rank]].features;
    std::string list;
    for (std::size_t i = 0; i < std::min<std::size_t>(features.size(), 3); ++i)
        list += (i == 0 ? "" : ", ") + (i != 0 && data_.feature_names[features[i].column].empty()
                                            ? std::to_string(features[i].column + 1)
                                            : feature_name(data_, features[i].column));
    return list;
}

graph_scene partition_scene::graph_of_vertices() const
{
    graph_scene scene;
    for (vertex v = 0; v < data_.ids.size(); ++v) {
        node& added = scene.nodes.emplace_back(vertex_node(v));
        if (data_.ids.size() <= most_named_vertices)
            added.label = added.name;
        else if (added.symbol.is_centre && added.symbol.style < 2 * most_legend_entries)
            added.label = added.community;
    }
    std::vector<std::pair<vertex, vertex>> edges;
    data_.graph.for_each_arc([&](vertex u, vertex v) {
        if (u != v)
            edges.emplace_back(std::minmax(u, v));
    });
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    const std::size_t stride = 1 + edges.size() / (most_edges + 1);
    for (std::size_t i = 0; i < edges.size(); i += stride)
        scene.links.push_back({edges[i].first, edges[i].second});

    scene.key.push_back({{.style = 0, .is_centre = true}, "centre"});
    if (std::ranges::count(is_seed_, true) != 0)
        scene.key.push_back({{.style = 0, .is_seed = true}, "labelled"});
    if (!likely_.empty())
        scene.key.push_back(
            {{.style = 0, .is_seed = true, .looks_wrong = true}, "label looks wrong"});
    scene.key.push_back({{.style = 0}, "confident"});
    scene.key.push_back({{.style = 0, .confidence = 0.4}, "doubtful"});
    if (!found_.details.unreached.empty())
        scene.key.push_back({{}, "unreached"});
    if (stride > 1)
        scene.key.push_back({{.radius = 0}, "one edge in " + std::to_string(stride) + " is drawn"});
    return scene;
}

graph_scene partition_scene::graph_of_communities() const
{
    const auto& profiles = found_.details.communities;
    const std::size_t shown = std::min(listed_, most_communities);
    graph_scene scene{.of_communities = true};
    for (std::size_t rank = 0; rank < shown; ++rank) {
        const auto& profile = profiles[by_size_[rank]];
        const std::string& name = names_[profile.label];
        const double share =
            static_cast<double>(profile.size) / static_cast<double>(profiles[by_size_[0]].size);
        scene.nodes.push_back({name,
                               name,
                               name + '\n' + io::counted(profile.size, "vertex", "vertices") +
                                   "\ncentre: " + data_.name(profile.centre) + '\n' +
                                   telling_features(rank),
                               {rank, std::sqrt(share)},
                               name});
    }
    std::vector<double> between(shown * shown);
    data_.graph.for_each_arc([&](vertex u, vertex v) {
        const std::size_t a = style_of(u).value_or(shown);
        const std::size_t b = style_of(v).value_or(shown);
        if (a != b && std::max(a, b) < shown)
            ++between[std::min(a, b) * shown + std::max(a, b)];
    });
    for (std::size_t pair = 0; pair < between.size(); ++pair) {
        if (between[pair] > 0)
            scene.links.push_back({pair / shown, pair % shown, between[pair]});
    }
    keep_strongest_links(scene.links, shown);

    scene.key.push_back(
        {{.style = 0},
         (shown < profiles.size() ? "one of the " + std::to_string(shown) + " largest communities"
                                  : std::string("a community")) +
             ", with an area for its size; lines lead to the three with which it shares most "
             "edges"});
    return scene;
}

graph_scene partition_scene::graph(bool with_legend) const
{
    graph_scene scene =
        data_.ids.size() <= most_vertices ? graph_of_vertices() : graph_of_communities();
    for (std::size_t rank = 0; with_legend && rank < listed_; ++rank) {
        if (rank == most_legend_entries) {
            scene.legend.push_back(
                {{.radius = 0}, "and " + std::to_string(listed_ - rank) + " more"});
            break;
        }
        const auto& profile = found_.details.communities[by_size_[rank]];
        scene.legend.push_back(
            {{.style = rank},
             shortened(names_[profile.label], 20) + " (" + std::to_string(profile.size) + ')'});
    }
    if (with_legend && listed_ < by_size_.size())
        scene.legend.push_back({{.radius = 0}, tiny_groups(by_size_.size() - listed_)});
    return scene;
}

} // namespace wcgcn::plot
