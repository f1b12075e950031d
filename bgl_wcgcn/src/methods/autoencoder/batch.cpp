// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/batch.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

autoencoder_batch draw_batch(const sparse_matrix& adjacency, const sparse_matrix& rows,
                             const labelling& labels, random_stream random)
{
    constexpr std::size_t sample = 2048;
    constexpr std::size_t watched_edges = 256;
    const std::size_t vertices = adjacency.rows();
    std::vector<bool> chosen(vertices, vertices <= sample);
    for (std::size_t draw = 0; draw < sample && vertices > sample; ++draw)
        chosen[random.below(vertices)] = true;
    for (const labelled_vertex& label : labels.vertices)
        chosen[label.vertex] = true;

    autoencoder_batch batch{.labels = labels};
    const std::size_t stride = adjacency.entries() / watched_edges + 1;
    for (vertex_id u = 0; u < vertices; ++u) {
        const std::uint64_t first = (adjacency.offsets[u] + stride - 1) / stride * stride;
        for (std::uint64_t entry = first; entry < adjacency.offsets[u + 1]; entry += stride) {
            batch.edges.emplace_back(u, adjacency.indices[entry]);
            chosen[u] = chosen[adjacency.indices[entry]] = true;
        }
    }

    for (vertex_id v = 0; v < vertices; ++v)
        if (chosen[v])
            batch.targets.push_back(v);
    const auto position = [&](vertex_id v) {
        return static_cast<vertex_id>(std::ranges::lower_bound(batch.targets, v) -
                                      batch.targets.begin());
    };
    for (labelled_vertex& label : batch.labels.vertices)
        label.vertex = position(label.vertex);
    for (auto& edge : batch.edges)
        edge = {position(edge.first), position(edge.second)};
    batch.rows = select_rows(rows, batch.targets);
    return batch;
}

} // namespace bgl_wcgcn::detail
