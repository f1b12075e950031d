// SPDX-License-Identifier: BSL-1.0

#include "input/network.hpp"

#include <bgl_wcgcn/algorithms/decision_graph.hpp>
#include <bgl_wcgcn/algorithms/explain_community.hpp>
#include <bgl_wcgcn/algorithms/gcn_partition.hpp>
#include <bgl_wcgcn/algorithms/leiden_partition.hpp>
#include <bgl_wcgcn/algorithms/local_community.hpp>
#include <bgl_wcgcn/algorithms/modularity.hpp>
#include <bgl_wcgcn/algorithms/predict_communities.hpp>
#include <bgl_wcgcn/algorithms/suggest_labels.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include <numeric>
#include <random>
#include <variant>

namespace wcgcn {
namespace {

namespace wc = bgl_wcgcn;

template <class EdgeProperty>
using csr_graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, EdgeProperty,
                                       boost::no_property, vertex, std::uint64_t>;
using plain_graph = csr_graph<boost::no_property>;
using weighted_graph = csr_graph<boost::property<boost::edge_weight_t, float>>;

float weight_of(plain_graph::edge_descriptor, const plain_graph&)
{
    return 1;
}

float weight_of(weighted_graph::edge_descriptor edge, const weighted_graph& g)
{
    return get(boost::edge_weight, g, edge);
}

template <class Values>
auto by_vertex(Values& values)
{
    return boost::make_iterator_property_map(values.begin(),
                                             boost::typed_identity_property_map<vertex>());
}

} // namespace

struct network::storage {
    wc::compact_matrix features;
    std::variant<plain_graph, weighted_graph> graph{};

    template <class Call>
    auto with_features(Call call) const
    {
        return std::visit([&](const auto& g) { return call(wc::attributed(g).features(features)); },
                          graph);
    }
};

network::network(wc::io::graph_file& file, wc::compact_matrix features)
{
    const auto arcs = std::exchange(file.arcs, {});
    const auto weights = std::exchange(file.weights, {});
    const auto count = static_cast<vertex>(file.ids.size());
    auto built = std::make_shared<storage>(
        storage{features.vertices() == count
                    ? std::move(features)
                    : wc::sparse_matrix{.offsets = std::vector<std::uint64_t>(count + 1)}});
    if (weights.empty())
        built->graph.emplace<plain_graph>(boost::edges_are_unsorted_multi_pass, arcs.begin(),
                                          arcs.end(), count);
    else
        built->graph.emplace<weighted_graph>(boost::edges_are_unsorted_multi_pass, arcs.begin(),
                                             arcs.end(), weights.begin(), count);
    storage_ = std::move(built);
}

std::size_t network::vertices() const
{
    return storage_->features.vertices();
}

void network::for_each_arc(const std::function<void(vertex, vertex)>& visit) const
{
    std::visit(
        [&](const auto& g) {
            for (auto [edge, end] = edges(g); edge != end; ++edge) {
                if (weight_of(*edge, g) > 0)
                    visit(source(*edge, g), target(*edge, g));
            }
        },
        storage_->graph);
}

std::vector<bool> network::largest_component() const
{
    std::vector<vertex> ranks(vertices());
    std::vector<vertex> parents(vertices());
    std::iota(parents.begin(), parents.end(), 0);
    boost::disjoint_sets components(by_vertex(ranks), by_vertex(parents));
    for_each_arc([&](vertex u, vertex v) { components.union_set(u, v); });
    std::vector<std::size_t> sizes(vertices());
    for (vertex v = 0; v < vertices(); ++v)
        ++sizes[components.find_set(v)];
    vertex member = 0; // The first of a largest component, whatever the order of the arcs.
    for (vertex v = 0; v < vertices(); ++v) {
        if (sizes[components.find_set(v)] > sizes[components.find_set(member)])
            member = v;
    }
    std::vector<bool> inside(vertices());
    for (vertex v = 0; v < vertices(); ++v)
        inside[v] = components.find_set(v) == components.find_set(member);
    return inside;
}

outcome network::partition(const request& given, std::uint64_t seed,
                           const wc::partition_options& options, const observer& watch) const
{
    outcome found{assignment(vertices()), {}};
    const auto run = [&](const auto& start) {
        found.details = storage_->with_features([&](const auto& net) {
            return wc::gcn_partition(net, wc::continuing(start, given.former),
                                     by_vertex(found.communities), std::mt19937_64(seed), options,
                                     std::ref(watch));
        });
    };
    community first_found = 0;
    for (const seed_list* known : {&given.seeds, &given.former}) {
        for (const auto& [v, own] : *known)
            first_found = std::max(first_found, own + 1);
    }
    if (given.wanted)
        run(given.wanted->including(
            given.seeds, [&](std::size_t i) { return first_found + static_cast<community>(i); }));
    else
        run(given.seeds);
    return found;
}

std::vector<float> network::predict(const model& learned, const std::vector<vertex>& newcomers,
                                    assignment& communities, const std::vector<float>& confidence,
                                    unsigned threads) const
{
    return storage_->with_features([&](const auto& net) {
        return wc::predict_communities(net, learned, newcomers, by_vertex(communities),
                                       by_vertex(confidence), threads);
    });
}

std::vector<explanation> network::explain(const outcome& found,
                                          const std::vector<vertex>& asked) const
{
    return storage_->with_features([&](const auto& net) {
        return wc::explain_communities(net, found.details, by_vertex(found.communities), asked);
    });
}

explanation network::explain(const model& learned, const assignment& communities, vertex v,
                             const std::vector<vertex>& seeds,
                             const std::vector<float>& confidence) const
{
    return storage_->with_features([&](const auto& net) {
        return wc::explain_community(net, learned, by_vertex(communities), v, seeds,
                                     by_vertex(confidence));
    });
}

expansion network::expand(const std::vector<vertex>& seeds, std::optional<std::size_t> size) const
{
    std::vector<vertex> members;
    wc::local_result found = storage_->with_features([&](const auto& net) {
        return wc::local_community(net, seeds, std::back_inserter(members), {size});
    });
    return {std::move(members), std::move(found.scores), found.conductance};
}

std::vector<wc::suggestion<vertex>> network::suggest(const seed_list& seeds, std::size_t count,
                                                     std::uint64_t seed,
                                                     const wc::partition_options& options,
                                                     const observer& watch) const
{
    return storage_->with_features([&](const auto& net) {
        return wc::suggest_labels(net, seeds, count, std::mt19937_64(seed), options,
                                  std::ref(watch));
    });
}

wc::leiden_result network::leiden(assignment& communities, std::uint64_t seed,
                                  const wc::leiden_options& options, const observer& watch) const
{
    return std::visit(
        [&](const auto& g) {
            return wc::leiden_partition(g, by_vertex(communities), std::mt19937_64(seed), options,
                                        std::ref(watch));
        },
        storage_->graph);
}

decision_values network::decision_graph() const
{
    decision_values values{std::vector<double>(vertices()), std::vector<std::size_t>(vertices())};
    std::visit(
        [&](const auto& g) {
            wc::decision_graph(g, by_vertex(values.density), by_vertex(values.distance));
        },
        storage_->graph);
    return values;
}

double network::modularity(const assignment& communities) const
{
    return std::visit([&](const auto& g) { return wc::modularity(g, by_vertex(communities)); },
                      storage_->graph);
}

} // namespace wcgcn
