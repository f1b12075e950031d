// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_PARTITIONS_HPP
#define BGL_WCGCN_SRC_GRAPH_PARTITIONS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <functional>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

std::vector<community_id> each_alone(std::size_t nodes);

/// The number of members of each community up to the last that has any; `none` is left out.
std::vector<double> community_sizes(std::span<const community_id> partition);

/// The sum of the volumes in each group.
std::vector<double> group_volumes(std::span<const double> volumes,
                                  std::span<const community_id> partition, std::size_t groups);

/// Renumbers communities from 0 as they first occur, keeping `none`. Returns how many there are.
std::size_t close_gaps(std::vector<community_id>& partition);

/// Renumbers communities from the largest down, keeping `none`; ties break on the first member.
/// Returns how many there are.
std::size_t number_by_size(std::vector<community_id>& partition);

/// The non-empty overlaps of two partitions, numbered from 0. Here `none` is a community too.
std::vector<community_id> intersection(std::span<const community_id> a,
                                       std::span<const community_id> b);

/// The connected pieces of the communities, numbered from 0.
std::vector<community_id> connected_pieces(const sparse_matrix& adjacency,
                                           std::span<const community_id> partition);

inline std::vector<community_id> connected_components(const sparse_matrix& adjacency)
{
    return connected_pieces(adjacency, std::vector<community_id>(adjacency.rows(), 0));
}

/// Gives each vertex in `none` the community of the nearest vertex that has one, if any.
std::vector<community_id> nearest_communities(const sparse_matrix& adjacency,
                                              std::vector<community_id> partition);

/// For each vertex the nearest of which something `holds`, or `none` if no path leads to one.
std::vector<vertex_id> nearest_where(const sparse_matrix& adjacency,
                                     const std::function<bool(vertex_id)>& holds);

/// One community as a graph of its own, in which `place` numbers the members.
sparse_matrix community_graph(const sparse_matrix& adjacency,
                              std::span<const community_id> partition,
                              std::span<const vertex_id> members, std::span<const vertex_id> place);

/// The communities of some vertices. Empty if `partition` is.
std::vector<community_id> narrowed(std::span<const community_id> partition,
                                   std::span<const vertex_id> vertices);

/// The graph of communities: the weight between each two, with an empty diagonal. Its rows are
/// not sorted.
sparse_matrix contract(const sparse_matrix& adjacency, std::span<const community_id> partition,
                       std::size_t communities);

} // namespace bgl_wcgcn::detail

#endif
