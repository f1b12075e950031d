// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/centres/describe.hpp>
#include <bgl_wcgcn/src/centres/feature_contrast.hpp>
#include <bgl_wcgcn/src/centres/importance.hpp>
#include <bgl_wcgcn/src/graph/members.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

using profile = community_profile<vertex_id, community_id>;

} // namespace

std::vector<vertex_id> structure_centres(const sparse_matrix& adjacency,
                                         std::span<const community_id> community,
                                         std::size_t communities, const slp_weights& weights)
{
    const std::vector<double> importance = importance_within(adjacency, community, weights);
    std::vector<vertex_id> centres(communities, none);
    for (vertex_id v = 0; v < community.size(); ++v) {
        if (community[v] == none)
            continue;
        vertex_id& centre = centres[community[v]];
        if (centre == none || importance[v] > importance[centre])
            centre = v;
    }
    return centres;
}

std::vector<profile> outline_communities(const sparse_matrix& adjacency,
                                         std::span<const community_id> community,
                                         std::size_t communities)
{
    std::vector<std::pair<double, double>> degree_and_leaving(community.size());
    for_each_index(community.size(), adjacency.entries() * 16, [&](std::size_t u) {
        double degree = 0;
        double leaving = 0;
        adjacency.for_each_in_row(u, [&](vertex_id v, double weight) {
            degree += weight;
            leaving += weight * static_cast<double>(community[v] != community[u]);
        });
        degree_and_leaving[u] = {degree, leaving};
    });

    std::vector<profile> profiles(communities);
    std::vector<double> volumes(communities);
    std::vector<double> cuts(communities);
    double total = 0;
    for (vertex_id v = 0; v < community.size(); ++v) {
        total += degree_and_leaving[v].first;
        if (community[v] == none)
            continue;
        profile& own = profiles[community[v]];
        if (own.size++ == 0 || adjacency.row_size(v) > adjacency.row_size(own.centre))
            own.centre = v;
        volumes[community[v]] += degree_and_leaving[v].first;
        cuts[community[v]] += degree_and_leaving[v].second;
    }
    for (community_id k = 0; k < communities; ++k) {
        profiles[k].label = k;
        if (cuts[k] > 0)
            profiles[k].conductance =
                cuts[k] / std::max(cuts[k], std::min(volumes[k], total - volumes[k]));
    }
    return profiles;
}

std::vector<profile> describe_communities(const snapshot& graph,
                                          std::span<const community_id> community,
                                          std::span<const vertex_id> centres)
{
    const auto members = members_of(community, centres.size());
    const feature_contrast contrasts(graph.features, centres.size());
    std::vector<profile> profiles = outline_communities(graph.adjacency, community, centres.size());
    for_each_task(profiles.size(), graph.features.entries() * 16, [&](std::size_t k) {
        profiles[k].centre = centres[k];
        constexpr std::size_t most_named = 10;
        for (const contrast& each : contrasts.of(members[k])) {
            if (profiles[k].features.size() < most_named)
                profiles[k].features.push_back(each.feature);
        }
    });
    return profiles;
}

} // namespace bgl_wcgcn::detail
