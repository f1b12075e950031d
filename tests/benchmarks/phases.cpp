// SPDX-License-Identifier: BSL-1.0

// The seconds of each phase of the default method on two threads, by the clock and of the CPU, for
// a planted graph of so many vertices.

#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/engine/conclude.hpp>
#include <bgl_wcgcn/src/methods/automatic/labelled.hpp>
#include <bgl_wcgcn/src/methods/automatic/unlabelled.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <chrono>
#include <cstdio>
#include <ctime>

namespace {

namespace wc = bgl_wcgcn;
namespace engine = bgl_wcgcn::detail;

constexpr std::size_t communities = 10;
constexpr unsigned threads = 2;

template <class Phase>
auto timed(const char* name, Phase phase)
{
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t busy = std::clock();
    auto result = phase();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::printf("%s %.4f %.4f\n", name, taken.count(),
                static_cast<double>(std::clock() - busy) / CLOCKS_PER_SEC);
    return result;
}

engine::labelling five_of_each(const wc::planted_graph& drawn)
{
    engine::labelling seeds{{}, communities};
    std::vector<int> taken(communities);
    for (engine::vertex_id v = 0; v < drawn.vertices(); ++v) {
        if (taken[drawn.community[v]]++ < 5)
            seeds.vertices.push_back({v, drawn.community[v]});
    }
    return seeds;
}

engine::memberships search(const engine::snapshot& graph, const engine::task& asked,
                           engine::monitor& watch)
{
    const engine::random_stream random(1);
    engine::candidates field(graph, asked.seeds, engine::communities_to_expect(asked.seeds, {}), {},
                             random);
    return asked.wanted ? engine::find_communities(field, asked, {}, random, watch)
                        : engine::learn_from_seeds(field, asked.seeds, {}, random, watch);
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 3)
        throw std::invalid_argument("give the number of vertices, and 'auto' or 'K unknown'");
    const std::size_t vertices = std::stoul(argv[1]) / communities * communities;
    const wc::planted_graph drawn =
        wc::plant_graph({.sizes = std::vector(communities, vertices / communities),
                         .mean_degree = 20,
                         .mixing = 0.45,
                         .degree_skew = 0.33,
                         .features = wc::planted_features::words,
                         .feature_columns = 1000,
                         .signal = 0.15});
    const auto edges = drawn.edges();
    const boost::compressed_sparse_row_graph<> g(boost::edges_are_sorted, edges.begin(),
                                                 edges.end(), vertices);
    const wc::compact_matrix features(drawn.features);
    const engine::task asked = argv[2] == std::string_view("auto")
                                   ? engine::task{five_of_each(drawn)}
                                   : engine::task{{}, wc::communities{}};

    const engine::snapshot graph = timed("snapshot", [&] {
        return engine::take_snapshot(wc::attributed(g).features(features),
                                     engine::number_vertices(g), threads);
    });
    const engine::engine_scope scope(threads);
    const engine::blas_seat seat;
    engine::monitor watch;
    engine::memberships found = timed("searches", [&] { return search(graph, asked, watch); });
    timed("conclusion",
          [&] { return engine::conclude(std::move(found), graph, asked, {}, watch); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
