// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/tally.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace bgl_wcgcn::detail {

std::vector<community_id> each_alone(std::size_t nodes)
{
    std::vector<community_id> partition(nodes);
    std::iota(partition.begin(), partition.end(), 0);
    return partition;
}

std::vector<double> community_sizes(std::span<const community_id> partition)
{
    std::vector<double> sizes;
    for (const community_id community : partition) {
        if (community == none)
            continue;
        if (community >= sizes.size())
            sizes.resize(community + 1);
        ++sizes[community];
    }
    return sizes;
}

std::vector<double> group_volumes(std::span<const double> volumes,
                                  std::span<const community_id> partition, std::size_t groups)
{
    std::vector<double> sums(groups);
    for (std::size_t v = 0; v < volumes.size(); ++v)
        sums[partition[v]] += volumes[v];
    return sums;
}

std::size_t close_gaps(std::vector<community_id>& partition)
{
    std::vector<community_id> renamed;
    community_id count = 0;
    for (community_id& community : partition) {
        if (community == none)
            continue;
        if (community >= renamed.size())
            renamed.resize(community + 1, none);
        if (renamed[community] == none)
            renamed[community] = count++;
        community = renamed[community];
    }
    return count;
}

std::size_t number_by_size(std::vector<community_id>& partition)
{
    std::vector<community_id> order = each_alone(close_gaps(partition));
    const auto sizes = community_sizes(partition);
    std::stable_sort(order.begin(), order.end(),
                     [&](community_id a, community_id b) { return sizes[a] > sizes[b]; });
    std::vector<community_id> rank(order.size());
    for (community_id place = 0; place < order.size(); ++place)
        rank[order[place]] = place;
    for (community_id& community : partition)
        if (community != none)
            community = rank[community];
    return order.size();
}

std::vector<community_id> connected_pieces(const sparse_matrix& adjacency,
                                           std::span<const community_id> partition)
{
    // Union-find, as in Afforest (Sutton, Ben-Nun and Barak 2018). Two edges a vertex join nearly
    // all that can be joined, and the few that remain to be tried are found in parallel.
    std::vector<vertex_id> parent = each_alone(partition.size());
    const auto root = [&](vertex_id v) {
        while (parent[v] != v)
            v = parent[v] = parent[parent[v]];
        return v;
    };
    const auto join_neighbours = [&](vertex_id u, std::size_t most) {
        for (const vertex_id v : adjacency.row_indices(u)) {
            if (partition[v] != partition[u])
                continue;
            const vertex_id a = root(u);
            const vertex_id b = root(v);
            parent[std::max(a, b)] = std::min(a, b);
            if (--most == 0)
                return;
        }
    };
    const auto flatten = [&] {
        for (vertex_id& above : parent)
            above = parent[above]; // A parent comes before its children.
    };

    for (vertex_id u = 0; u < parent.size(); ++u)
        join_neighbours(u, 2);
    flatten();
    std::vector<std::uint8_t> borders(parent.size());
    for_each_index(parent.size(), adjacency.entries() * 16, [&](std::size_t u) {
        borders[u] = std::ranges::any_of(adjacency.row_indices(u), [&](vertex_id v) {
            return parent[v] < parent[u] && partition[v] == partition[u];
        });
    });
    for (vertex_id u = 0; u < parent.size(); ++u) {
        if (borders[u] != 0)
            join_neighbours(u, adjacency.row_size(u));
    }
    flatten();
    close_gaps(parent);
    return parent;
}

std::vector<community_id> nearest_communities(const sparse_matrix& adjacency,
                                              std::vector<community_id> partition)
{
    std::vector<vertex_id> queue = each_alone(partition.size());
    std::erase_if(queue, [&](vertex_id v) { return partition[v] == none; });
    for (std::size_t i = 0; i < queue.size() && queue.size() < partition.size(); ++i) {
        if (i + 8 < queue.size())
            prefetch_row(adjacency, queue[i + 8]);
        for (const vertex_id v : adjacency.row_indices(queue[i])) {
            if (partition[v] == none) {
                partition[v] = partition[queue[i]];
                queue.push_back(v);
            }
        }
    }
    return partition;
}

std::vector<vertex_id> nearest_where(const sparse_matrix& adjacency,
                                     const std::function<bool(vertex_id)>& holds)
{
    std::vector<vertex_id> own(adjacency.rows());
    for_each_index(own.size(), own.size() * 64, [&](vertex_id v) { own[v] = holds(v) ? v : none; });
    return nearest_communities(adjacency, std::move(own));
}

sparse_matrix contract(const sparse_matrix& adjacency, std::span<const community_id> partition,
                       std::size_t communities)
{
    // The members of each community lie together, and each thread takes a share of their edges.
    std::vector<std::uint64_t> starts(communities + 1);
    std::vector<std::uint64_t> edges_before(communities + 1);
    for (std::size_t v = 0; v < partition.size(); ++v) {
        ++starts[partition[v]];
        edges_before[partition[v] + 1] += adjacency.row_size(v) + 1;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::partial_sum(edges_before.begin(), edges_before.end(), edges_before.begin());
    std::vector<vertex_id> members(partition.size());
    for (auto v = static_cast<vertex_id>(partition.size()); v-- > 0;)
        members[--starts[partition[v]]] = v;

    const std::size_t work = adjacency.entries() * 64;
    std::vector<sparse_matrix> shares(threads_worth(work), {.columns = communities});
    const auto first_of = [&](std::size_t share) {
        return static_cast<community_id>(
            std::ranges::lower_bound(edges_before, edges_before.back() * share / shares.size()) -
            edges_before.begin());
    };
    for_each_task(shares.size(), work, [&](std::size_t share) {
        constexpr double heaviest = std::numeric_limits<float>::max();
        sparse_matrix rows{.columns = communities};
        // The first share is later given all the others.
        rows.indices.reserve(std::min(adjacency.entries() / (share == 0 ? 1 : shares.size()),
                                      communities * communities));
        rows.values.reserve(rows.indices.capacity());
        tally links(communities);
        for (community_id own = first_of(share), last = first_of(share + 1); own < last; ++own) {
            for (std::uint64_t i = starts[own]; i < starts[own + 1]; ++i) {
                if (i + 12 < members.size()) {
                    __builtin_prefetch(&adjacency.offsets[members[i + 12]]);
                    prefetch_row(adjacency, members[i + 8]);
                }
                adjacency.for_each_in_row(
                    members[i], [&](vertex_id v, float w) { links.add(partition[v], w); });
            }
            for (const community_id other : links.keys())
                if (other != own)
                    rows.append(other, static_cast<float>(std::min(links[other], heaviest)));
            rows.end_row();
            checkpoint((edges_before[own + 1] - edges_before[own]) * 32);
            links.clear();
        }
        shares[share] = std::move(rows);
    });
    return stacked(std::move(shares));
}

sparse_matrix community_graph(const sparse_matrix& adjacency,
                              std::span<const community_id> partition,
                              std::span<const vertex_id> members, std::span<const vertex_id> place)
{
    sparse_matrix graph{.columns = members.size()};
    std::size_t volume = 0;
    for (const vertex_id u : members)
        volume += adjacency.row_size(u);
    graph.indices.reserve(volume);
    graph.values.reserve(volume);
    for (std::size_t i = 0; i < members.size(); ++i, graph.end_row()) {
        prefetch_row(adjacency, members[std::min(i + 4, members.size() - 1)]);
        adjacency.for_each_in_row(members[i], [&](vertex_id v, float weight) {
            if (partition[v] == partition[members[i]])
                graph.append(place[v], weight);
        });
    }
    return graph;
}

std::vector<community_id> narrowed(std::span<const community_id> partition,
                                   std::span<const vertex_id> vertices)
{
    std::vector<community_id> some;
    for (std::size_t i = 0; i < vertices.size() && !partition.empty(); ++i)
        some.push_back(partition[vertices[i]]);
    return some;
}

std::vector<community_id> intersection(std::span<const community_id> a,
                                       std::span<const community_id> b)
{
    std::unordered_map<std::uint64_t, community_id> numbers;
    std::vector<community_id> overlaps(a.size());
    for (std::size_t v = 0; v < a.size(); ++v)
        overlaps[v] =
            numbers.try_emplace(std::uint64_t{a[v]} << 32 | b[v], numbers.size()).first->second;
    return overlaps;
}

} // namespace bgl_wcgcn::detail
