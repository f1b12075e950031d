// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

matrix dense_strengths(const memberships& found, std::size_t communities)
{
    matrix strengths = zero_matrix(communities, found.vertices());
    for (vertex_id v = 0; v < strengths.n_cols; ++v)
        found.for_each_strength(
            v, [&](community_id k, float strength) { strengths(k, v) = strength; });
    return strengths;
}

void pin_seeds(matrix& strengths, const labelling& seeds)
{
    for (const auto& [vertex, community] : seeds.vertices) {
        std::ranges::fill(column_of(strengths, vertex), 0.0F);
        strengths(community, vertex) = 1;
    }
}

void spread_to_undecided(matrix& strengths, const sparse_matrix& adjacency)
{
    std::vector<std::uint32_t> depth(adjacency.rows());
    for_each_index(depth.size(), depth.size() * 64,
                   [&](std::size_t v) { depth[v] = is_zero(column_of(strengths, v)) ? none : 0; });
    std::vector<vertex_id> queue;
    for (vertex_id v = 0; v < adjacency.rows(); ++v) {
        if (depth[v] != 0 && std::ranges::any_of(adjacency.row_indices(v),
                                                 [&](vertex_id w) { return depth[w] == 0; })) {
            depth[v] = 1;
            queue.push_back(v);
        }
    }

    const double uniform = 1 / static_cast<double>(strengths.n_rows);
    std::vector<double> sum(strengths.n_rows);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const vertex_id v = queue[next];
        std::ranges::fill(sum, 0.0);
        double total = 0;
        adjacency.for_each_in_row(v, [&](vertex_id w, double weight) {
            if (depth[w] == none) {
                depth[w] = depth[v] + 1;
                queue.push_back(w);
            } else if (depth[w] < depth[v]) {
                total += weight;
                for (std::size_t k = 0; k < sum.size(); ++k)
                    sum[k] += weight * strengths.at(k, w);
            }
        });
        // Certainty fades with each of the first few hops, and then holds, so that rounding never
        // erases the lead on a long path.
        const double kept = depth[v] <= 16 ? 0.8 : 1;
        for (std::size_t k = 0; k < sum.size(); ++k)
            strengths.at(k, v) = static_cast<float>(kept * sum[k] / total + (1 - kept) * uniform);
    }
}

std::vector<community_id> strongest(const matrix& strengths)
{
    std::vector<community_id> community(strengths.n_cols, none);
    for_each_index(community.size(), strengths.n_elem * 8, [&](std::size_t v) {
        if (const auto column = column_of(strengths, v); !is_zero(column))
            community[v] = argmax(column);
    });
    return community;
}

std::vector<community_id> strongest(const memberships& found)
{
    if (!found.is_sparse())
        return strongest(found.strengths);
    const sparse_matrix& rows = found.sparse_strengths;
    std::vector<community_id> community(rows.rows(), none);
    for (std::size_t v = 0; v < community.size(); ++v) {
        if (rows.row_size(v) != 0)
            community[v] = rows.row_indices(v)[argmax(rows.row_values(v))];
    }
    return community;
}

} // namespace bgl_wcgcn::detail
