// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace bgl_wcgcn::detail {

namespace {

constexpr std::size_t most_in_full = 64;
constexpr std::size_t most_in_abridged = 16;

void append_strongest(std::span<const float> strengths, sparse_matrix& rows)
{
    std::array<community_id, most_in_abridged> strongest;
    const auto rank = [&](community_id k) { return strengths[k]; };
    std::ranges::partial_sort_copy(
        std::views::iota(0U, static_cast<community_id>(strengths.size())), strongest,
        std::greater{}, rank, rank);
    for (const community_id k : strongest) {
        if (strengths[k] > 0)
            rows.append(k, strengths[k]);
    }
}

} // namespace

memberships memberships_beside(const labelling& seeds, std::size_t communities,
                               std::size_t vertices, const column_source& strengths_of)
{
    std::vector<community_id> label(vertices, none);
    for (const auto& [vertex, community] : seeds.vertices)
        label[vertex] = community;
    const auto with_seeds = [&](std::span<const vertex_id> batch) {
        std::vector<vertex_id> others;
        std::ranges::copy_if(batch, std::back_inserter(others),
                             [&](vertex_id v) { return label[v] == none; });
        const matrix of_others = strengths_of(others);
        matrix strengths(communities, batch.size(), arma::fill::zeros);
        for (std::size_t i = 0, next = 0; i < batch.size(); ++i) {
            if (label[batch[i]] == none)
                std::ranges::copy(column_of(of_others, next++), strengths.colptr(i));
            else
                strengths(label[batch[i]], i) = 1;
        }
        return strengths;
    };
    if (communities <= most_in_full)
        return {.strengths = map_vertices(communities, vertices, with_seeds)};

    std::vector<sparse_matrix> parts((vertices + vertices_in_batch - 1) / vertices_in_batch,
                                     {.columns = communities});
    for_each_batch(each_alone(vertices), [&](std::size_t first, auto batch) {
        const matrix strengths = with_seeds(batch);
        sparse_matrix& rows = parts[first / vertices_in_batch];
        for (std::size_t i = 0; i < batch.size(); ++i, rows.end_row())
            append_strongest(column_of(strengths, i), rows);
    });
    return {.sparse_strengths = stacked(std::move(parts)), .is_abridged = true};
}

void expand_strengths(const sparse_matrix& rows, vertex_id v, std::span<float> strengths)
{
    const auto listed = rows.row_values(v);
    const float left = 1 - std::reduce(listed.begin(), listed.end());
    const bool omits_some = !listed.empty() && listed.size() < strengths.size() && left > 1e-5F;
    std::ranges::fill(strengths,
                      omits_some ? left / static_cast<float>(strengths.size() - listed.size()) : 0);
    rows.for_each_in_row(v, [&](community_id k, float strength) { strengths[k] = strength; });
}

matrix dense_strengths(const memberships& found, std::size_t communities)
{
    if (!found.is_sparse())
        return found.strengths;
    matrix strengths(communities, found.sparse_strengths.rows(), arma::fill::none);
    for (vertex_id v = 0; v < strengths.n_cols; ++v)
        expand_strengths(found.sparse_strengths, v, column_of(strengths, v));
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
    for_each_index(community.size(), rows.entries() * 16, [&](std::size_t v) {
        if (rows.row_size(v) != 0)
            community[v] = rows.row_indices(v)[argmax(rows.row_values(v))];
    });
    return community;
}

} // namespace bgl_wcgcn::detail
