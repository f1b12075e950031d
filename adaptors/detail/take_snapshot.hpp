// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_DETAIL_TAKE_SNAPSHOT_HPP
#define BGL_WCGCN_ADAPTORS_DETAIL_TAKE_SNAPSHOT_HPP

#include <bgl_wcgcn/adaptors/detail/copy_features.hpp>
#include <bgl_wcgcn/adaptors/detail/number_vertices.hpp>
#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <limits>
#include <utility>

namespace bgl_wcgcn::detail {

/// The caller's weight map, the graph's own, or `absent`.
template <class Net>
auto weight_map_of(const Net& net)
{
    using boost::get;
    if constexpr (!std::same_as<decltype(net.weight_map), from_graph>)
        return net.weight_map;
    else if constexpr (has_interior_weight<typename Net::attributed_type>)
        return get(boost::edge_weight, net.graph);
    else
        return absent{};
}

inline bool is_valid_weight(double weight)
{
    return weight >= 0 && weight <= std::numeric_limits<float>::max();
}

inline constexpr const char* valid_weight = "non-negative and finite as a float";

/// The adjacency matrix under the graph rules.
template <network Network>
sparse_matrix copy_adjacency(const Network& graph,
                             const vertex_numbering<vertex_t<Network>>& numbering,
                             unsigned threads = 1)
{
    using boost::get;
    const auto net = as_attributed(graph);
    [[maybe_unused]] const auto weights = weight_map_of(net);
    constexpr bool weighted = !std::same_as<decltype(weights), const absent>;

    sparse_matrix arcs = empty_rows(numbering.size(), numbering.size());
    for (vertex_id u = 0; u < numbering.size(); ++u)
        arcs.offsets[u + 1] = arcs.offsets[u] + out_degree(numbering.vertex(u), net.graph);
    allocate_entries(arcs, 1);

    // Pointers, since a vector's subscript is a call in the caller's unoptimised build.
    vertex_id* const targets = arcs.indices.data();
    [[maybe_unused]] float* const values = arcs.values.data();
    for (vertex_id u = 0; u < numbering.size(); ++u) {
        std::uint64_t entry = arcs.offsets[u];
        for (auto [edge, end] = out_edges(numbering.vertex(u), net.graph); edge != end;
             ++edge, ++entry) {
            const vertex_id v = numbering.find(target(*edge, net.graph));
            targets[entry] = v;
            if constexpr (weighted) {
                const auto weight = static_cast<double>(get(weights, *edge));
                if (!is_valid_weight(weight))
                    refuse("the weight from " + numbering.name(u) + " to " + numbering.name(v),
                           weight, valid_weight);
                values[entry] = as_weight(weight);
            }
        }
    }
    return simple_undirected(std::move(arcs), weighted, threads);
}

/// The adjacency matrix with every weight 1, for algorithms that count edges.
template <network Network>
sparse_matrix copy_edges(const Network& graph, const vertex_numbering<vertex_t<Network>>& numbering)
{
    return copy_adjacency(as_attributed(graph).unweighted(), numbering);
}

template <network Network>
snapshot take_snapshot(const Network& graph, const vertex_numbering<vertex_t<Network>>& numbering,
                       unsigned threads)
{
    return {copy_adjacency(graph, numbering, threads),
            share_features(as_attributed(graph), numbering, threads)};
}

} // namespace bgl_wcgcn::detail

#endif
