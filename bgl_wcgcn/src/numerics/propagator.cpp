// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/numerics/propagator.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {

propagator::propagator(const sparse_matrix& adjacency, double loop)
{
    const std::size_t size = adjacency.rows();
    std::vector<double> scale = row_sums(adjacency);
    for (double& degree : scale)
        degree = degree + loop > 0 ? 1 / std::sqrt(degree + loop) : 0;

    sparse_matrix hop = empty_rows(size, size);
    for (std::size_t u = 0; u <= size; ++u)
        hop.offsets[u] = adjacency.offsets[u] + u;
    allocate_entries(hop);
    for_each_index(size, hop.entries() * 32, [&](std::size_t u) {
        std::uint64_t entry = hop.offsets[u];
        const auto add = [&](vertex_id v, double weight) {
            hop.indices[entry] = v;
            hop.values[entry++] = static_cast<float>(weight * (scale[u] * scale[v]));
        };
        const auto neighbours = adjacency.row_indices(u);
        const auto weights = adjacency.row_values(u);
        std::size_t i = 0;
        for (; i < neighbours.size() && neighbours[i] < u; ++i)
            add(neighbours[i], weights[i]);
        add(static_cast<vertex_id>(u), loop);
        for (; i < neighbours.size(); ++i)
            add(neighbours[i], weights[i]);
    });
    forward_ = backward_ = std::make_shared<const sparse_matrix>(std::move(hop));
}

propagator propagator::restricted_to(std::vector<vertex_id>& vertices, bool stand_in) const
{
    if (vertices.size() == targets() && std::ranges::is_sorted(vertices))
        return *this;
    sparse_matrix rows{.columns = sources()};
    for (const vertex_id v : vertices) {
        const std::size_t size = forward_->row_size(v);
        const std::size_t count = std::min(size, most_sources);
        const float scale = stand_in ? static_cast<float>(size) / static_cast<float>(count) : 1;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t entry = count == size ? i : i * size / count;
            rows.append(forward_->row_indices(v)[entry], scale * forward_->row_values(v)[entry]);
        }
        rows.end_row();
    }
    vertices = drop_empty_columns(rows);
    propagator part;
    part.backward_ = std::make_shared<const sparse_matrix>(transposed(rows));
    part.forward_ = std::make_shared<const sparse_matrix>(std::move(rows));
    return part;
}

} // namespace bgl_wcgcn::detail
