// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/clustering/crumbs.hpp>
#include <bgl_wcgcn/leiden/partitions.hpp>
#include <bgl_wcgcn/metrics/contingency.hpp>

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

} // namespace bgl_wcgcn::detail
