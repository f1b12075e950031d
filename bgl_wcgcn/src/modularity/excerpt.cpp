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
    const std::vector<std::vector<vertex_id>> groups =
        members_of(partition, community_sizes(partition).size());
    std::vector<double> sizes(groups.size(), 1);
    for (vertex_id v = 0; v < partition.size(); ++v)
        sizes[partition[v]] += static_cast<double>(adjacency.row_size(v));
    std::vector<community_id> order = each_alone(groups.size());
    std::ranges::stable_sort(order, {}, [&](community_id k) { return sizes[k]; });

    // No one community may outweigh the others.
    const double wanted = std::max(static_cast<double>(entries), 2 * sizes[order.back()]) /
                          static_cast<double>(adjacency.entries() + 1);
    double owed = 0;
    for (const community_id k : order) {
        if ((owed += wanted * sizes[k]) > 0) {
            vertices.insert(vertices.end(), groups[k].begin(), groups[k].end());
            owed -= sizes[k];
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
