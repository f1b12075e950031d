// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/nearest_neighbours.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <numeric>

namespace bgl_wcgcn::detail {

sparse_matrix nearest_neighbours(const matrix& points, std::size_t count)
{
    const std::size_t size = points.n_cols;
    count = std::min(count + 1, size); // A point is its own nearest.
    sparse_matrix arcs{.columns = size};
    for (std::size_t i = 1; i <= size; ++i)
        arcs.offsets.push_back(i * count);
    arcs.indices.resize(size * count);
    arcs.values.assign(size * count, 1);

    constexpr std::size_t batch = 64;
    const matrix rows = points.t();
    for_each_task((size + batch - 1) / batch, size * points.n_elem, [&](std::size_t task) {
        const std::size_t first = task * batch;
        const matrix similarities =
            rows * column_block(points, first, std::min(size, first + batch));
        std::vector<std::uint32_t> order(size);
        for (std::size_t i = 0; i < similarities.n_cols; ++i) {
            const auto similarity = column_of(similarities, i);
            std::iota(order.begin(), order.end(), 0);
            std::ranges::partial_sort_copy(
                order, std::span(arcs.indices).subspan((first + i) * count, count),
                [&](std::uint32_t a, std::uint32_t b) {
                    return similarity[a] > similarity[b] ||
                           (similarity[a] == similarity[b] && a < b);
                });
        }
    });
    return simple_undirected(std::move(arcs), false);
}

} // namespace bgl_wcgcn::detail
