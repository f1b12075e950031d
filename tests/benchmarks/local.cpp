// SPDX-License-Identifier: BSL-1.0

// What the algorithms that visit a part of a graph cost beside a whole run, at two sizes.

#include "time_of.hpp"

#include <bgl_wcgcn/bgl_wcgcn.hpp>
#include <bgl_wcgcn/planted_graph.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <cstdio>
#include <numeric>
#include <random>

namespace wc = bgl_wcgcn;

namespace {

using graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

graph graph_of(const wc::planted_graph& drawn)
{
    const auto edges = drawn.edges();
    return {edges.begin(), edges.end(), drawn.vertices()};
}

void time_prediction(std::size_t size)
{
    const auto drawn = wc::plant_graph({.sizes = std::vector<std::size_t>(10, size / 10),
                                        .features = wc::planted_features::words});
    const graph g = graph_of(drawn);
    const auto net = wc::attributed(g).features(wc::vertex_per_row(drawn.features));
    std::vector<std::pair<std::size_t, std::size_t>> seeds;
    for (std::size_t v = 0; v < 200; ++v)
        seeds.emplace_back(v, drawn.community[v]);
    std::vector<std::size_t> community(size);
    wc::community_model<std::size_t> model;
    const double whole = time_of(1, [&](std::size_t) {
        model = wc::gcn_partition(net, seeds, community.data(), std::mt19937(1)).model;
    });
    const auto predict = [&](std::size_t run) {
        std::vector<std::size_t> newcomers(100);
        std::iota(newcomers.begin(), newcomers.end(), size - 100 * (run + 1));
        wc::predict_communities(net, model, newcomers, community.data());
    };
    const double first = time_of(1, predict);
    std::printf("%zu vertices: a run %.0f ms; 100 newcomers %.1f ms, or %.0f ms on first use\n",
                size, whole, time_of(9, predict), first);
}

void time_expansion(std::size_t size)
{
    const graph g = graph_of(wc::plant_graph({.sizes = std::vector<std::size_t>(size / 100, 100)}));
    const auto expand = [&](std::size_t v) {
        std::vector<std::size_t> found;
        wc::local_community(g, std::array{v}, std::back_inserter(found));
    };
    std::printf("%zu vertices: one community %.1f ms\n", size, time_of(21, expand));
}

} // namespace

int main()
{
    for (const std::size_t size : {100'000, 1'000'000}) {
        time_prediction(size);
        time_expansion(size);
    }
}
