// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/members.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/modularity/leiden.hpp>
#include <bgl_wcgcn/src/modularity/regions.hpp>
#include <bgl_wcgcn/src/modularity/starting_regions.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

namespace bgl_wcgcn::detail {
namespace {

constexpr int most_nested_levels = 4;
constexpr std::size_t fewest_members_to_search = 50;

/// Regions show only the coarsest of nested communities, so each is searched again on its own.
std::vector<community_id> finest_regions(std::vector<community_id> regions,
                                         const sparse_matrix& adjacency, int levels,
                                         random_stream random)
{
    std::vector<community_id> partition = join_regions(std::move(regions), adjacency, 1, random);
    const auto members = members_of(partition, close_gaps(partition));
    if (levels == 1 || members.size() == 1)
        return partition;
    std::vector<vertex_id> place(partition.size());
    for (const auto& community : members)
        for (vertex_id i = 0; i < community.size(); ++i)
            place[community[i]] = i;

    // Each piece is named after one of its community's members, so that no two names clash.
    std::vector<community_id> pieces(partition.size());
    for_each_task(members.size(), adjacency.entries() * 1024, [&](std::size_t k) {
        std::vector<community_id> inner;
        if (members[k].size() >= fewest_members_to_search) {
            const sparse_matrix graph = community_graph(adjacency, partition, members[k], place);
            aligned_regions found = find_regions(graph, random.fork(k));
            if (!found.conclusive)
                inner = leiden_from({}, graph, {.passes = 2}, random);
            else if (!found.of_vertex.empty())
                inner =
                    finest_regions(std::move(found.of_vertex), graph, levels - 1, random.fork(k));
        }
        for (const vertex_id v : members[k])
            pieces[v] = members[k][inner.empty() ? 0 : inner[place[v]]];
    });
    return pieces;
}

} // namespace

std::vector<community_id> starting_regions(const sparse_matrix& adjacency, random_stream random)
{
    if (!lacks_local_structure(adjacency))
        return {};
    const stage searching(0.8);
    std::vector<community_id> regions = find_regions(adjacency, random).of_vertex;
    return regions.empty()
               ? regions
               : finest_regions(std::move(regions), adjacency, most_nested_levels, random);
}

} // namespace bgl_wcgcn::detail
