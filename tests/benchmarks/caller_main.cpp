// SPDX-License-Identifier: BSL-1.0

// Prints the seconds that caller.cpp takes on a planted graph.

#include <bgl_wcgcn/planted_graph.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <chrono>
#include <iostream>

using graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

void partition(const graph& g, const std::vector<std::pair<int, int>>& seeds, int* communities);

int main()
{
    const auto planted = bgl_wcgcn::plant_graph(
        {.sizes = std::vector<std::size_t>(10, 10'000), .mean_degree = 20, .mixing = 0.45});
    const auto pairs = planted.edges();
    const graph g(pairs.begin(), pairs.end(), planted.community.size());
    std::vector<std::pair<int, int>> seeds;
    for (int v = 0; v < 100'000; v += 1000)
        seeds.emplace_back(v, planted.community[v]);

    std::vector<int> communities(num_vertices(g));
    const auto start = std::chrono::steady_clock::now();
    partition(g, seeds, communities.data());
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()
              << '\n';
}
