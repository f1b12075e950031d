// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/small_components.hpp>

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

bool cuts_one_and_joins_others(const sparse_matrix& adjacency,
                               std::span<const community_id> partition,
                               const std::vector<bool>& is_small)
{
    const std::vector<community_id> component = connected_components(adjacency);
    std::vector<community_id> community_of(component.size(), none);
    std::vector<community_id> component_of(community_sizes(partition).size(), none);
    const auto differs = [](community_id& first, community_id next) {
        first = first == none ? next : first;
        return first != next;
    };
    bool cuts = false;
    bool joins = false;
    for (vertex_id v = 0; v < component.size(); ++v) {
        if (!is_small[v] && partition[v] != none) {
            cuts |= differs(community_of[component[v]], partition[v]);
            joins |= differs(component_of[partition[v]], component[v]);
        }
    }
    return cuts && joins;
}

} // namespace bgl_wcgcn::detail
