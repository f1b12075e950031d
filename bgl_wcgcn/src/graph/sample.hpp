// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_SAMPLE_HPP
#define BGL_WCGCN_SRC_GRAPH_SAMPLE_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Up to `count` of the vertices that pass `eligible`, drawn without replacement, in rising order.
template <class Eligible>
std::vector<vertex_id> sample_vertices(std::size_t vertices, std::size_t count,
                                       random_stream random, Eligible eligible)
{
    std::size_t left = 0;
    for (vertex_id v = 0; v < vertices; ++v)
        left += eligible(v) ? 1 : 0;

    std::vector<vertex_id> sample;
    for (vertex_id v = 0; v < vertices && sample.size() < count; ++v) {
        if (eligible(v) && random.below(left--) < count - sample.size())
            sample.push_back(v);
    }
    return sample;
}

/// Up to `count` of some vertices, in their order.
inline std::vector<vertex_id> sample_of(const std::vector<vertex_id>& vertices, std::size_t count,
                                        random_stream random)
{
    std::vector<vertex_id> sample =
        sample_vertices(vertices.size(), count, random, [](vertex_id) { return true; });
    for (vertex_id& place : sample)
        place = vertices[place];
    return sample;
}

} // namespace bgl_wcgcn::detail

#endif
