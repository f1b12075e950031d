// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/planted/sampling.hpp>

namespace bgl_wcgcn {

std::vector<std::pair<std::uint32_t, std::uint32_t>> planted_graph::edges() const
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> list;
    list.reserve(adjacency.entries() / 2);
    for (std::uint32_t u = 0; u < adjacency.rows(); ++u)
        for (const std::uint32_t v : adjacency.row_indices(u))
            if (u < v)
                list.emplace_back(u, v);
    return list;
}

planted_graph plant_graph(const planted_options& options, std::uint64_t seed)
{
    detail::check_planted_options(options);
    const detail::random_stream random(seed);
    return detail::sample_graph(detail::deal_vertices(options.sizes, random.fork(0)), {}, options,
                                random.fork(1), random.fork(2));
}

} // namespace bgl_wcgcn
