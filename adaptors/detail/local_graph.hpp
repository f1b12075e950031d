// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_DETAIL_LOCAL_GRAPH_HPP
#define BGL_WCGCN_ADAPTORS_DETAIL_LOCAL_GRAPH_HPP

#include <bgl_wcgcn/adaptors/detail/local_walk.hpp>
#include <bgl_wcgcn/detail/local.hpp>

#include <deque>
#include <map>
#include <optional>
#include <unordered_map>

namespace bgl_wcgcn::detail {

/// A copy of some vertices, with their features and whichever of their edges have been read.
template <class Vertex>
struct local_snapshot {
    vertex_numbering<Vertex> numbering;
    snapshot graph;
    std::vector<float> outside; ///< The weight of each vertex's edges to those that are left out.
};

/// The part of a caller's graph that an algorithm has met, numbered in the order of meeting.
///
/// The whole graph is read only where nothing less will do: if it is directed and has no in-edges,
/// or if a feature matrix goes by the positions of vertices that have no index.
template <network Network>
class local_graph {
public:
    using vertex = vertex_t<Network>;

    explicit local_graph(const Network& graph) : net_(as_attributed(graph))
    {
        if constexpr (hides_in_edges || needs_positions)
            whole_.emplace(number_vertices(net_));
        if constexpr (hides_in_edges)
            adjacency_ = copy_adjacency(net_, *whole_);
    }

    std::size_t size() const { return met_.size(); }
    const vertex& at(vertex_id id) const { return met_[id]; }
    bool has_read(vertex_id id) const { return rows_[id].has_value(); }

    vertex_id meet(const vertex& v)
    {
        const auto [place, is_new] = ids_.try_emplace(v, static_cast<vertex_id>(size()));
        if (is_new) {
            met_.push_back(v);
            rows_.emplace_back();
        }
        return place->second;
    }

    /// The same for a caller's word that `v` is a vertex.
    template <class Given>
    vertex_id meet_given(const Given& given)
    {
        if constexpr (std::integral<Given> && std::integral<vertex>) {
            if (!std::in_range<vertex>(given))
                complain("vertex", static_cast<long double>(given), "is not in the graph");
        }
        check_is_vertex(net_, static_cast<vertex>(given));
        return meet(static_cast<vertex>(given));
    }

    /// About how many edges a vertex has, without reading them.
    std::size_t arcs_at(vertex_id id) const
    {
        if constexpr (hides_in_edges)
            return adjacency_.row_size(whole_->find(at(id)));
        else if constexpr (directed)
            return out_degree(at(id), net_.graph) + in_degree(at(id), net_.graph);
        else
            return out_degree(at(id), net_.graph);
    }

    /// A vertex's edges under the graph rules. The reference stays valid.
    const std::vector<half_edge>& read(vertex_id id)
    {
        if (has_read(id))
            return *rows_[id];
        const vertex v = at(id);
        std::vector<half_edge> leaving;
        std::vector<half_edge> entering;
        if constexpr (hides_in_edges) {
            adjacency_.for_each_in_row(whole_->find(v), [&](vertex_id other, float weight) {
                leaving.emplace_back(meet(whole_->vertex(other)), weight);
            });
        } else {
            for (const auto& edge : boost::make_iterator_range(out_edges(v, net_.graph)))
                leaving.emplace_back(meet(target(edge, net_.graph)), weight_of(edge));
            if constexpr (directed) {
                for (const auto& edge : boost::make_iterator_range(in_edges(v, net_.graph)))
                    entering.emplace_back(meet(source(edge, net_.graph)), weight_of(edge));
            }
        }
        return rows_[id].emplace(
            simple_edges(id, std::move(leaving), std::move(entering), weighted));
    }

    /// The vertices whose edges have been read and, if asked, the others that have been met.
    /// `columns` stands in if a feature map has only missing rows here.
    local_snapshot<vertex> copy(bool with_unread, std::size_t columns = 0) const
    {
        std::vector<vertex> listed;
        std::vector<std::size_t> indices;
        for (vertex_id id = 0; id < size(); ++id) {
            if (!with_unread && !has_read(id))
                continue;
            listed.push_back(at(id));
            indices.push_back(index_of(net_, at(id), needs_positions ? whole_->find(at(id)) : id));
        }
        local_snapshot<vertex> part{{std::move(listed), std::move(indices)}, {}, {}};
        const std::size_t count = part.numbering.size();
        std::vector<vertex_id> place(size(), none);
        for (vertex_id v = 0; v < count; ++v)
            place[ids_.at(part.numbering.vertex(v))] = v;

        sparse_matrix& edges = part.graph.adjacency = empty_rows(0, count);
        part.outside.resize(count);
        for (vertex_id v = 0; v < count; ++v, edges.end_row()) {
            auto row = rows_[ids_.at(part.numbering.vertex(v))].value_or(std::vector<half_edge>());
            for (half_edge& edge : row)
                edge.first = place[edge.first];
            std::sort(row.begin(), row.end());
            for (const auto& [other, weight] : row) {
                if (other == none)
                    part.outside[v] += weight;
                else
                    edges.append(other, weight);
            }
        }
        sparse_matrix features = copy_features(net_, part.numbering);
        if constexpr (feature_map<decltype(net_type::feature_source), vertex>) {
            if (features.columns == 0)
                features.columns = columns;
        }
        part.graph.features = std::move(features);
        return part;
    }

private:
    using net_type = decltype(as_attributed(std::declval<const Network&>()));
    using graph_type = typename net_type::attributed_type;

    static constexpr bool directed = boost::is_directed_graph<graph_type>::value;
    static constexpr bool hides_in_edges =
        directed && !traversable_as<graph_type, boost::bidirectional_graph_tag>;
    static constexpr bool needs_positions =
        indexed_by_position<net_type> && feature_matrix<decltype(net_type::feature_source)>;
    static constexpr bool weighted =
        !std::same_as<decltype(weight_map_of(std::declval<net_type>())), absent>;

    template <class Edge>
    float weight_of([[maybe_unused]] const Edge& edge) const
    {
        using boost::get;
        if constexpr (weighted) {
            const auto weight = static_cast<double>(get(weight_map_of(net_), edge));
            require(is_valid_weight(weight), "the weight of an edge", weight, valid_weight);
            return as_weight(weight);
        } else {
            return 1;
        }
    }

    net_type net_;
    std::optional<vertex_numbering<vertex>> whole_;
    sparse_matrix adjacency_;
    std::conditional_t<std::is_scalar_v<vertex>, std::unordered_map<vertex, vertex_id>,
                       std::map<vertex, vertex_id>>
        ids_;
    std::vector<vertex> met_;
    std::deque<std::optional<std::vector<half_edge>>> rows_;
};

/// A newcomer's edges may be much of what a small neighbour has, so a model looks at those again.
template <class Network>
void read_small_neighbours(local_graph<Network>& around)
{
    constexpr std::size_t small = 16;
    for (vertex_id id = 0, met = static_cast<vertex_id>(around.size()); id < met; ++id) {
        if (around.arcs_at(id) <= small)
            around.read(id);
    }
}

} // namespace bgl_wcgcn::detail

#endif
