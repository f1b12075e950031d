// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/crumbs.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/tally.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

std::vector<bool> in_small_components(const sparse_matrix& adjacency, const labelling& seeds,
                                      std::size_t communities)
{
    const std::vector<community_id> component = connected_components(adjacency);
    std::vector<double> sizes = community_sizes(component);
    const double share = static_cast<double>(adjacency.rows()) / static_cast<double>(communities);
    const double least = std::min(share, std::ranges::max(sizes)) / 10;
    for (const labelled_vertex& seed : seeds.vertices)
        sizes[component[seed.vertex]] = least;

    std::vector<bool> small(component.size());
    for (vertex_id v = 0; v < component.size(); ++v)
        small[v] = sizes[component[v]] < least;
    return small;
}

void pool_small_components(const sparse_matrix& adjacency, std::vector<community_id>& partition)
{
    const std::vector<community_id> component = connected_components(adjacency);
    const std::vector<double> component_sizes = community_sizes(component);
    const std::vector<double> sizes = community_sizes(partition);

    // Taken over the largest component and those like it, which no number of crumbs can outvote.
    const double largest = std::ranges::max(component_sizes);
    std::vector<double> own_sizes;
    for (vertex_id v = 0; v < partition.size(); ++v) {
        if (component_sizes[component[v]] >= largest / 10)
            own_sizes.push_back(sizes[partition[v]]);
    }
    const auto median = own_sizes.begin() + std::ssize(own_sizes) / 2;
    std::ranges::nth_element(own_sizes, median);

    for (vertex_id v = 0; v < partition.size(); ++v) {
        if (adjacency.row_size(v) == 0)
            partition[v] = none;
        else if (component_sizes[component[v]] < *median / 5)
            partition[v] = static_cast<community_id>(sizes.size());
    }
}

std::vector<community_id> without_frayed_trees(const sparse_matrix& adjacency,
                                               std::vector<community_id> partition)
{
    const std::vector<double> sizes = community_sizes(partition);
    struct community_ends {
        double inside = 0;
        double weight = 0;
        double weight_inside = 0;
    };
    std::vector<community_ends> ends(sizes.size());
    for (vertex_id u = 0; u < partition.size(); ++u) {
        adjacency.for_each_in_row(u, [&, &own = ends[partition[u]]](vertex_id v, double weight) {
            const double inside = partition[v] == partition[u] ? 1 : 0;
            own.inside += inside;
            own.weight += weight;
            own.weight_inside += weight * inside;
        });
    }
    const double small = std::ranges::max(sizes) / 10;
    const auto is_frayed = [&](vertex_id v) {
        const community_ends& own = ends[partition[v]];
        const double size = sizes[partition[v]];
        return size < small && own.inside < 2.5 * size && own.weight_inside < 0.8 * own.weight;
    };

    std::vector<vertex_id> queue = each_alone(partition.size());
    std::erase_if(queue, [&](vertex_id v) { return !is_frayed(v); });
    std::vector<bool> waits_for_a_neighbour(partition.size());
    tally links(sizes.size());
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const vertex_id u = queue[i];
        adjacency.for_each_in_row(u, [&](vertex_id v, double weight) {
            links.add(partition[v], is_frayed(v) ? 0 : weight);
        });
        if (links.keys().empty()) {
            waits_for_a_neighbour[u] = true;
            continue;
        }
        partition[u] = std::ranges::max(links.keys(), {}, [&](community_id k) { return links[k]; });
        links.clear();
        for (const vertex_id v : adjacency.row_indices(u)) {
            if (waits_for_a_neighbour[v]) {
                waits_for_a_neighbour[v] = false;
                queue.push_back(v);
            }
        }
    }
    number_by_size(partition);
    return partition;
}

} // namespace bgl_wcgcn::detail
