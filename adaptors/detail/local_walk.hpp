// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_DETAIL_LOCAL_WALK_HPP
#define BGL_WCGCN_ADAPTORS_DETAIL_LOCAL_WALK_HPP

#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>

#include <algorithm>
#include <functional>
#include <vector>

namespace bgl_wcgcn::detail {

/// Sorts a vertex's neighbours, and drops repeats and the vertex itself.
template <class Vertex>
void simplify_neighbours(std::vector<Vertex>& neighbours, const Vertex& of)
{
    std::erase(neighbours, of);
    std::sort(neighbours.begin(), neighbours.end(), std::less{});
    neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
}

/// A function from a vertex to its sorted neighbours under the graph rules.
///
/// It reads the caller's graph on demand. Only a directed graph without in-edges is copied first,
/// since nothing else shows which arcs enter a vertex.
template <network Network>
auto local_walk(const Network& graph)
{
    const auto net = as_attributed(graph);
    using graph_type = typename decltype(net)::attributed_type;
    using vertex = vertex_t<Network>;
    constexpr bool directed = boost::is_directed_graph<graph_type>::value;

    if constexpr (!directed || traversable_as<graph_type, boost::bidirectional_graph_tag>) {
        return [&g = net.graph](const vertex& v) {
            std::vector<vertex> neighbours;
            for (const auto& edge : boost::make_iterator_range(out_edges(v, g)))
                neighbours.push_back(target(edge, g));
            if constexpr (directed) {
                for (const auto& edge : boost::make_iterator_range(in_edges(v, g)))
                    neighbours.push_back(source(edge, g));
            }
            simplify_neighbours(neighbours, v);
            return neighbours;
        };
    } else {
        auto numbers = number_vertices(graph);
        auto edges = copy_edges(graph, numbers);
        return [numbering = std::move(numbers), adjacency = std::move(edges)](const vertex& v) {
            std::vector<vertex> neighbours;
            for (const vertex_id id : adjacency.row_indices(numbering.find(v)))
                neighbours.push_back(numbering.vertex(id));
            simplify_neighbours(neighbours, v);
            return neighbours;
        };
    }
}

/// Whether a filtered_graph hides the vertex, under however many other views.
template <class Graph, class Vertex>
bool is_hidden([[maybe_unused]] const Graph& g, [[maybe_unused]] const Vertex& v)
{
    if constexpr (requires { g.m_vertex_pred(v); })
        return !g.m_vertex_pred(v) || is_hidden(g.m_g, v);
    else if constexpr (requires { g.m_g; })
        return is_hidden(g.m_g, v);
    else
        return false;
}

/// Whether a whole number is a vertex. That takes no search where they are numbered from 0.
template <class Graph, std::integral Vertex>
bool is_listed(const Graph& g, Vertex v)
{
    if constexpr (requires { g.m_g; }) {
        return is_listed(g.m_g, v);
    } else {
        const auto [first, last] = vertices(g);
        if constexpr (requires {
                          { last - first } -> std::integral;
                          *(first + v);
                      }) {
            if (std::cmp_greater_equal(v, 0) && std::cmp_less(v, last - first) && *(first + v) == v)
                return true;
        }
        return std::find(first, last, v) != last;
    }
}

/// Refuses a number that is no vertex, and a vertex that is hidden.
template <network Network>
void check_is_vertex(const Network& graph, const vertex_t<Network>& v)
{
    const auto net = as_attributed(graph);
    if constexpr (std::integral<vertex_t<Network>>) {
        if (!is_listed(net.graph, v) || is_hidden(net.graph, v))
            throw std::invalid_argument(std::to_string(v) + " is not a vertex of the graph");
    } else if (is_hidden(net.graph, v)) {
        throw std::invalid_argument("a vertex that the filter hides is not a vertex of the graph");
    }
}

} // namespace bgl_wcgcn::detail

#endif
