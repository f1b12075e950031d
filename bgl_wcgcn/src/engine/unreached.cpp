// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

std::vector<vertex_id> find_unreached(const snapshot& graph, const task& asked)
{
    const std::vector<bool> is_seed = mark_seeds(asked.seeds, graph.vertices());
    const auto has_evidence = [&](vertex_id v) {
        return is_seed[v] || graph.features.row_size(v) != 0 ||
               (asked.wanted && graph.adjacency.row_size(v) != 0);
    };
    std::vector<vertex_id> unreached;
    for (vertex_id v = 0; v < graph.vertices(); ++v) {
        if (!has_evidence(v))
            unreached.push_back(v);
    }
    if (std::ranges::all_of(unreached,
                            [&](vertex_id v) { return graph.adjacency.row_size(v) == 0; }))
        return unreached;

    const std::vector<community_id> component = connected_components(graph.adjacency);
    std::vector<bool> reached(graph.vertices());
    for (vertex_id v = 0; v < graph.vertices(); ++v) {
        if (has_evidence(v))
            reached[component[v]] = true;
    }
    std::erase_if(unreached, [&](vertex_id v) { return reached[component[v]]; });
    return unreached;
}

} // namespace bgl_wcgcn::detail
