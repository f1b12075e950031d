// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_SAMPLE_HPP
#define BGL_WCGCN_SRC_GRAPH_SAMPLE_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// The vertices that pass `eligible`, which several threads may call at once.
template <class Eligible>
std::vector<vertex_id> vertices_where(std::size_t vertices, Eligible eligible)
{
    std::vector<vertex_id> passed(vertices);
    for_each_index(vertices, vertices * 32,
                   [&](vertex_id v) { passed[v] = eligible(v) ? v : none; });
    std::erase(passed, none);
    return passed;
}

/// Up to `count` of some vertices, drawn without replacement, in their order.
inline std::vector<vertex_id> sample_of(const std::vector<vertex_id>& vertices, std::size_t count,
                                        random_stream random)
{
    if (count >= vertices.size())
        return vertices;
    std::vector<vertex_id> sample;
    for (std::size_t i = 0; sample.size() < count; ++i) {
        if (random.below(vertices.size() - i) < count - sample.size())
            sample.push_back(vertices[i]);
    }
    return sample;
}

template <class Eligible>
std::vector<vertex_id> sample_vertices(std::size_t vertices, std::size_t count,
                                       random_stream random, Eligible eligible)
{
    return sample_of(vertices_where(vertices, eligible), count, random);
}

} // namespace bgl_wcgcn::detail

#endif
