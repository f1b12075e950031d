// SPDX-License-Identifier: BSL-1.0

// The milliseconds of the algorithms that the command does not offer, on the graph in a file.

#include "time_of.hpp"

#include <bgl_wcgcn/adaptors/io/fill_graph.hpp>
#include <bgl_wcgcn/bgl_wcgcn.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <cstdio>
#include <random>

namespace wc = bgl_wcgcn;

int main(int argc, char** argv)
try {
    if (argc != 2)
        throw std::invalid_argument("give a graph file");
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> g;
    wc::io::fill_graph(wc::io::read_graph(argv[1]), g);
    std::vector<std::size_t> found(num_vertices(g));
    std::vector<std::size_t> finer(num_vertices(g));
    std::vector<double> density(num_vertices(g));
    std::vector<double> distance(num_vertices(g));
    std::vector<std::size_t> centres;
    wc::leiden_partition(g, finer.data(), std::mt19937(1), {.resolution = 2});

    const auto time = [](const char* name, const std::function<void()>& call) {
        std::printf("%s %.1f\n", name, time_of(3, [&](std::size_t) { call(); }));
    };
    time("leiden_partition", [&] { wc::leiden_partition(g, found.data(), std::mt19937(1)); });
    time("modularity", [&] { density[0] = wc::modularity(g, found.data()); });
    time("adjusted_mutual_information",
         [&] { density[0] = wc::adjusted_mutual_information(found, finer); });
    time("matched_accuracy", [&] { density[0] = wc::matched_accuracy(found, finer); });
    time("slp_importance", [&] { wc::slp_importance(g, density.data()); });
    time("decision_graph", [&] { wc::decision_graph(g, density.data(), distance.data()); });
    time("select_centres", [&] {
        centres.clear();
        wc::select_centres(g, wc::communities{10}, std::back_inserter(centres), std::mt19937(1));
    });
    time("structural_centrality", [&] { density[0] = wc::structural_centrality(g, centres); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
