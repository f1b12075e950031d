// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/numerics/community_shares.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

community_shares::community_shares(std::size_t communities,
                                   const std::function<matrix(std::size_t, std::size_t)>& strip)
    : communities_(communities), kept_(strip(0, std::min(most_kept, communities)))
{
    if (communities <= most_kept)
        return;
    owners_ = arma::repmat(arma::Col<community_id>(each_alone(most_kept)), 1, kept_.n_cols);
    dropped_.zeros(kept_.n_cols);
    for (std::size_t first = most_kept; first < communities; first += most_kept)
        add_strip(first, strip(first, std::min(most_kept, communities - first)));
}

void community_shares::add_strip(std::size_t first, const matrix& strip)
{
    for_each_index(kept_.n_cols, kept_.n_elem * 32, [&](std::size_t v) {
        const std::span<float> kept = column_of(kept_, v);
        auto least = std::ranges::min_element(kept);
        for (std::size_t row = 0; row < strip.n_rows; ++row) {
            const float amount = strip.at(row, v);
            dropped_[v] += std::min(amount, *least);
            if (amount > *least) {
                *least = amount;
                owners_.at(least - kept.begin(), v) = static_cast<community_id>(first + row);
                least = std::ranges::min_element(kept);
            }
        }
    });
}

matrix community_shares::columns(std::span<const vertex_id> vertices) const
{
    if (owners_.empty())
        return select_columns(kept_, vertices);
    matrix all(communities_, vertices.size(), arma::fill::none);
    for_each_index(vertices.size(), all.n_elem * 4, [&](std::size_t i) {
        const vertex_id v = vertices[i];
        std::ranges::fill(column_of(all, i),
                          dropped_[v] / static_cast<float>(communities_ - most_kept));
        for (std::size_t slot = 0; slot < most_kept; ++slot)
            all.at(owners_.at(slot, v), i) = kept_.at(slot, v);
    });
    return all;
}

void community_shares::copy_column(vertex_id from, vertex_id v)
{
    kept_.col(v) = kept_.col(from);
    if (!owners_.empty()) {
        owners_.col(v) = owners_.col(from);
        dropped_[v] = dropped_[from];
    }
}

} // namespace bgl_wcgcn::detail
