// SPDX-License-Identifier: BSL-1.0

// A user's whole file, which performance.py compiles to time the compiler. caller_main.cpp runs it.

#include <bgl_wcgcn/bgl_wcgcn.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <random>

using graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

void partition(const graph& g, const std::vector<std::pair<int, int>>& seeds, int* communities)
{
    bgl_wcgcn::gcn_partition(g, seeds, communities, std::mt19937(1));
}
