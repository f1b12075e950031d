// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

std::vector<vertex_id> seed_vertices(const labelling& seeds)
{
    std::vector<vertex_id> vertices(seeds.vertices.size());
    std::ranges::transform(seeds.vertices, vertices.begin(), &labelled_vertex::vertex);
    return vertices;
}

std::vector<float> seed_counts(const labelling& seeds)
{
    std::vector<float> counts(seeds.communities);
    for (const labelled_vertex& seed : seeds.vertices)
        ++counts[seed.community];
    return counts;
}

double seeds_each(const labelling& seeds)
{
    return static_cast<double>(seeds.vertices.size()) /
           static_cast<double>(std::max<std::size_t>(1, seeds.communities));
}

std::vector<bool> mark_seeds(const labelling& seeds, std::size_t vertices)
{
    std::vector<bool> is_seed(vertices);
    for (const labelled_vertex& seed : seeds.vertices)
        is_seed[seed.vertex] = true;
    return is_seed;
}

vertex_id sort_seeds(std::vector<labelled_vertex>& seeds)
{
    std::ranges::sort(seeds);
    seeds.erase(std::unique(seeds.begin(), seeds.end()), seeds.end());
    const auto twice = std::ranges::adjacent_find(seeds, {}, &labelled_vertex::vertex);
    return twice == seeds.end() ? none : twice->vertex;
}

} // namespace bgl_wcgcn::detail
