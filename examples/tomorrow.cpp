// SPDX-License-Identifier: BSL-1.0

// A graph that grows: keep the model, place a newcomer, ask why, learn again under the same ids,
// and let a tracker go on from a file.

#include <bgl_wcgcn/adaptors/io/storage.hpp>
#include <bgl_wcgcn/bgl_wcgcn.hpp>
#include <bgl_wcgcn/planted_graph.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <iostream>
#include <random>

namespace wc = bgl_wcgcn;

int main()
{
    const auto edges = wc::plant_graph({.sizes = {120, 80, 50}, .mixing = 0.05}).edges();
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
    Graph g(edges.begin(), edges.end(), 250);
    std::mt19937 rng(1);

    std::vector<int> community(num_vertices(g));
    const auto today = wc::gcn_partition(g, wc::communities{}, community.data(), rng);
    wc::io::save("today.model", today.model);

    // Tomorrow brings a vertex with three friends in the smallest community, and one elsewhere.
    const std::size_t newcomer = add_vertex(g);
    for (std::size_t v = 0; out_degree(newcomer, g) < 4; ++v) {
        if (community[v] == (out_degree(newcomer, g) < 3 ? 2 : 0))
            add_edge(newcomer, v, g);
    }

    const auto model = wc::io::load<wc::community_model<int>>("today.model");
    community.resize(num_vertices(g));
    const std::vector<float> confidence =
        wc::predict_communities(g, model, std::vector{newcomer}, community.data());
    std::cout << "joins " << community[newcomer] << " at " << confidence[0] << '\n';

    const auto why = wc::explain_community(g, model, community.data(), newcomer);
    for (const auto& share : why.neighbours)
        std::cout << share.neighbours << " neighbours in " << share.community.value_or(-1) << '\n';

    std::vector<std::size_t> circle;
    wc::local_community(g, std::vector{newcomer}, std::back_inserter(circle));
    std::cout << "its circle has " << circle.size() << " members\n";

    std::vector<std::pair<std::size_t, int>> former;
    for (std::size_t v = 0; v < community.size(); ++v)
        former.emplace_back(v, community[v]);
    const auto again =
        wc::gcn_partition(g, wc::communities{}.continuing(former), community.data(), rng);
    for (const auto& each : again.communities)
        std::cout << each.label << " has " << each.size << " members\n";

    wc::community_tracker<std::size_t> tracker(rng);
    tracker.update(g, get(boost::vertex_index, g));
    wc::io::save("tonight.tracker", tracker);
    auto resumed = wc::io::load<wc::community_tracker<std::size_t>>("tonight.tracker");
    std::cout << resumed.update(g, get(boost::vertex_index, g)).events.size() << " events\n";
}
