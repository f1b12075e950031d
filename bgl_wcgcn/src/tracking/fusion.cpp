// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/tracking/fusion.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace bgl_wcgcn::detail {
namespace {

/// A hundredth of a fresh edge, or of a fresh feature.
constexpr double faint_share = 0.009;

struct row_view {
    std::span<const std::uint32_t> columns;
    std::span<const float> values;
};

/// Empty beyond the last row.
row_view row_or_nothing(const sparse_matrix& matrix, std::size_t row)
{
    return row < matrix.rows() ? row_view{matrix.row_indices(row), matrix.row_values(row)}
                               : row_view{};
}

/// Adds the row a `past` + b `now` to `sum`, without the entries of `past` alone up to `floor`.
void append_blend(sparse_matrix& sum, double a, row_view past, double b, row_view now, double floor)
{
    for (std::size_t i = 0, j = 0; i < past.columns.size() || j < now.columns.size();) {
        const std::uint32_t from_past = i < past.columns.size() ? past.columns[i] : none;
        const std::uint32_t from_now = j < now.columns.size() ? now.columns[j] : none;
        const double old = from_past <= from_now ? a * past.values[i++] : 0;
        if (from_now <= from_past)
            sum.append(from_now, static_cast<float>(old + b * now.values[j++]));
        else if (std::abs(old) > floor)
            sum.append(from_past, static_cast<float>(old));
    }
    sum.end_row();
    checkpoint((past.columns.size() + now.columns.size()) * 32);
}

std::vector<vertex_id> inverse_places(std::span<const vertex_id> places, std::size_t size)
{
    std::vector<vertex_id> placed_at(size, none);
    for (vertex_id v = 0; v < places.size(); ++v)
        placed_at[places[v]] = v;
    return placed_at;
}

} // namespace

sparse_matrix placed_edges(const sparse_matrix& adjacency, std::span<const vertex_id> places,
                           std::size_t size)
{
    sparse_matrix unsorted{.columns = size};
    for (const vertex_id u : inverse_places(places, size)) {
        if (u != none)
            adjacency.for_each_in_row(u,
                                      [&](vertex_id v, float w) { unsorted.append(places[v], w); });
        unsorted.end_row();
    }
    return transposed(unsorted); // The same matrix, with its rows sorted.
}

sparse_matrix fuse_edges(const sparse_matrix& past, double memory, const sparse_matrix& now,
                         std::size_t budget)
{
    double floor = faint_share;
    if (past.entries() > budget) {
        std::vector<float> weights = past.values;
        const auto first_lost = weights.begin() + static_cast<std::ptrdiff_t>(budget);
        std::nth_element(weights.begin(), first_lost, weights.end(), std::greater{});
        floor = std::max(floor, memory * *first_lost);
    }
    sparse_matrix fused{.columns = now.columns};
    fused.indices.reserve(std::min(past.entries(), budget) + now.entries());
    fused.values.reserve(fused.indices.capacity());
    for (std::size_t v = 0; v < now.rows(); ++v)
        append_blend(fused, memory, row_or_nothing(past, v), 1, row_or_nothing(now, v), floor);
    return fused;
}

sparse_matrix components_holding(std::span<const vertex_id> vertices, const sparse_matrix& edges)
{
    const std::vector<community_id> component = connected_components(edges);
    std::vector<bool> is_held(component.size());
    for (const vertex_id v : vertices)
        is_held[component[v]] = true;
    sparse_matrix held{.columns = edges.columns};
    for (vertex_id v = 0; v < component.size(); ++v)
        append_blend(held, 0, {}, 1, is_held[component[v]] ? row_or_nothing(edges, v) : row_view{},
                     0);
    return held;
}

void fused_features::add(const sparse_matrix& now, std::span<const vertex_id> places,
                         std::size_t size, double memory)
{
    weights_.resize(size);
    sparse_matrix fused{.columns = std::max(now.columns, rows_.columns)};
    const std::vector<vertex_id> placed_at = inverse_places(places, size);
    for (std::size_t v = 0; v < size; ++v) {
        const row_view past = weights_[v] > 0 ? row_or_nothing(rows_, v) : row_view{};
        const row_view fresh = row_or_nothing(now, placed_at[v]);
        weights_[v] *= weights_[v] > 1e-6 ? std::max(memory, 1e-6) : 1;
        if (fresh.columns.empty()) {
            append_blend(fused, 1, past, 0, {}, 0);
            continue;
        }
        const double share = 1 / ++weights_[v];
        double magnitude = 0;
        for (const float value : fresh.values)
            magnitude += std::abs(value) / static_cast<double>(fresh.values.size());
        append_blend(fused, 1 - share, past, share, fresh, faint_share * magnitude);
    }
    rows_ = std::move(fused);
}

void fused_features::transfer(archive& stored, std::size_t places)
{
    stored(rows_, weights_);
    stored.insist(rows_.rows() == places && weights_.size() == places && rows_.columns < none &&
                  std::ranges::all_of(weights_, [](double weight) { return weight >= 0; }));
}

} // namespace bgl_wcgcn::detail
