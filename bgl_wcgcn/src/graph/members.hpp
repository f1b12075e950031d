// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_MEMBERS_HPP
#define BGL_WCGCN_SRC_GRAPH_MEMBERS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// Eq. 12: the vertices of each community, in rising order.
inline std::vector<std::vector<vertex_id>> members_of(std::span<const community_id> community,
                                                      std::size_t communities)
{
    std::vector<std::vector<vertex_id>> members(communities);
    for (vertex_id v = 0; v < community.size(); ++v) {
        if (community[v] != none)
            members[community[v]].push_back(v);
    }
    return members;
}

/// The seeds of each community.
inline std::vector<std::vector<vertex_id>> members_of(const labelling& seeds)
{
    std::vector<std::vector<vertex_id>> members(seeds.communities);
    for (const auto& [vertex, community] : seeds.vertices)
        members[community].push_back(vertex);
    return members;
}

} // namespace bgl_wcgcn::detail

#endif
