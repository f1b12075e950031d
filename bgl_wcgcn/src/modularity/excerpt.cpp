// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/members.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/modularity/excerpt.hpp>

#include <algorithm>
#include <numeric>

namespace bgl_wcgcn::detail {

excerpt::excerpt(const sparse_matrix& adjacency, std::span<const community_id> partition,
                 std::size_t entries)
{
    std::vector<std::vector<vertex_id>> groups =
        members_of(partition, community_sizes(partition).size());
    std::ranges::stable_sort(groups, {}, &std::vector<vertex_id>::size);
    const double wanted =
        static_cast<double>(entries) / static_cast<double>(adjacency.entries() + 1);
    double owed = 0;
    for (const std::vector<vertex_id>& group : groups) {
        double size = 1;
        for (const vertex_id v : group)
            size += static_cast<double>(adjacency.row_size(v));
        if ((owed += wanted * size) > 0) {
            vertices.insert(vertices.end(), group.begin(), group.end());
            owed -= size;
        }
    }
    std::ranges::sort(vertices);

    const std::vector<double> degrees = row_sums(adjacency);
    std::vector<community_id> is_drawn(adjacency.rows());
    std::vector<vertex_id> place(adjacency.rows());
    double volume = 1e-30;
    for (vertex_id i = 0; i < vertices.size(); ++i) {
        is_drawn[vertices[i]] = 1;
        place[vertices[i]] = i;
        volume += degrees[vertices[i]];
    }
    edges = community_graph(adjacency, is_drawn, vertices, place);
    const std::vector<double> inner_degrees = row_sums(edges);
    share = volume / std::accumulate(degrees.begin(), degrees.end(), 1e-30);
    kept = std::accumulate(inner_degrees.begin(), inner_degrees.end(), 1e-30) / volume;
}

edge_shares excerpt::shares_in_graph(std::span<const community_id> partition) const
{
    const auto [seen, by_chance] = shares_inside(edges, partition);
    return {seen * kept, by_chance * share};
}

} // namespace bgl_wcgcn::detail
