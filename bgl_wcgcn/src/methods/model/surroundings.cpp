// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/methods/model/constants.hpp>
#include <bgl_wcgcn/src/methods/model/surroundings.hpp>
#include <bgl_wcgcn/src/numerics/views.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace bgl_wcgcn::detail {

surroundings::surroundings(const feature_axes& axes, double weight_power,
                           const std::vector<double>& sizes)
    : scaler_(axes.scaler()), frame_(axes.principal()), mean_(axes.mean()),
      weight_power_(weight_power), learned_(each_alone(sizes.size()))
{
    std::ranges::stable_sort(learned_, std::greater{}, [&](community_id k) { return sizes[k]; });
    learned_.resize(std::min(sizes.size(), tuned::learned_communities));
    slot_.assign(sizes.size(), static_cast<std::uint32_t>(learned_.size()));
    for (std::uint32_t slot = 0; slot < learned_.size(); ++slot)
        slot_[learned_[slot]] = slot;
}

/// Only ratios of weights are used, so another graph's may have any unit.
float surroundings::raised(float share) const
{
    return weight_power_ == 1 || share == 1 ? share
                                            : std::pow(share, static_cast<float>(weight_power_));
}

/// Evenly spaced edges of each vertex, with weights that sum to 1.
sparse_matrix surroundings::sampled_edges(const sparse_matrix& adjacency,
                                          std::span<const vertex_id> vertices) const
{
    sparse_matrix edges{.columns = adjacency.columns};
    for (const vertex_id v : vertices) {
        const auto weights = adjacency.row_values(v);
        const std::size_t count = std::min(weights.size(), tuned::sampled_neighbours);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t entry = i * weights.size() / count;
            edges.append(adjacency.row_indices(v)[entry], weights[entry]);
        }
        edges.end_row();
        const std::span<float> shares = edges.row_values(edges.rows() - 1);
        const float heaviest = shares.empty() ? 1 : std::ranges::max(shares);
        float sum = 0;
        for (float& share : shares)
            sum += share = raised(share / heaviest);
        for (float& share : shares)
            share /= sum;
    }
    return edges;
}

matrix surroundings::describe(const snapshot& graph, std::span<const vertex_id> vertices) const
{
    matrix described(2 * axes() + 2, vertices.size(), arma::fill::ones);
    for (std::size_t i = 0; i < vertices.size(); ++i)
        described(2 * axes(), i) =
            std::log1p(static_cast<float>(graph.adjacency.row_size(vertices[i]))) - 2;
    if (axes() == 0 || vertices.empty())
        return described;

    // One more row for each vertex itself, so that none is projected twice.
    sparse_matrix rows = sampled_edges(graph.adjacency, vertices);
    for (const vertex_id v : vertices) {
        rows.append(v, 1);
        rows.end_row();
    }
    const std::vector<vertex_id> needed = drop_empty_columns(rows);
    const matrix points = frame_.place(scaler_, graph.features, needed, axes());
    matrix means;
    gather(rows, points, means);
    described.head_rows(2 * axes()) =
        tuned::length_of_inputs *
        arma::join_cols(means.tail_cols(vertices.size()), means.head_cols(vertices.size()));
    return described;
}

neighbour_votes surroundings::votes(const sparse_matrix& adjacency, std::span<const guess> known,
                                    std::span<const vertex_id> vertices) const
{
    neighbour_votes given{matrix(slots(), vertices.size(), arma::fill::zeros),
                          arma::frowvec(vertices.size(), arma::fill::zeros),
                          std::vector(vertices.size(), none)};
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        float heaviest = 0;
        adjacency.for_each_in_row(vertices[i], [&](vertex_id u, float weight) {
            heaviest = known[u].community == none ? heaviest : std::max(heaviest, weight);
        });
        std::map<community_id, float> others;
        float total = 1e-30F;
        adjacency.for_each_in_row(vertices[i], [&](vertex_id u, float weight) {
            const auto [k, confidence] = known[u];
            if (k == none)
                return;
            const float vote = confidence * raised(weight / heaviest);
            given.voters[i] += confidence;
            total += vote;
            const float sum =
                slot_[k] < learned_.size() ? given.shares(slot_[k], i) + vote : others[k] += vote;
            if (sum > given.shares(slot_[k], i)) {
                given.shares(slot_[k], i) = sum;
                given.other[i] = slot_[k] < learned_.size() ? given.other[i] : k;
            }
        });
        given.shares.col(i) /= total;
    }
    return given;
}

matrix surroundings::inputs(const matrix& described, const neighbour_votes& given) const
{
    return arma::join_cols(described, tuned::length_of_inputs * given.shares,
                           arma::log1p(given.voters));
}

std::vector<feature_effect> surroundings::effects(const snapshot& graph, vertex_id v,
                                                  const arma::fvec& gradient) const
{
    if (axes() == 0)
        return {};
    std::vector<float> weights(graph.vertices());
    weights[v] = 1;
    sampled_edges(graph.adjacency, {&v, 1}).for_each_in_row(0, [&](vertex_id u, float share) {
        weights[u] = share;
    });
    const feature_parts split(scaler_, frame_, mean_, graph.features, weights, v);
    // The first row has the slopes of the vertex's own features, and the second its neighbours'.
    const matrix parts =
        split.along(tuned::length_of_inputs *
                    arma::reshape(gradient.head(2 * axes()), axes(), 2).t() * frame_.axes);
    return largest_effects(
        arma::join_rows(parts.row(0).head(parts.n_cols / 2), parts.row(1).tail(parts.n_cols / 2)),
        split.heights());
}

void surroundings::serialize(archive& stored, unsigned)
{
    stored(scaler_, frame_.axes, frame_.origin, mean_, weight_power_, learned_, slot_);
    stored.insist(axes() == 0 ||
                  (scaler_.columns() != 0 && frame_.axes.n_cols == scaler_.columns() &&
                   arma::size(frame_.origin) == arma::size(axes(), 1) &&
                   arma::size(mean_) == arma::size(scaler_.columns(), 1)));
    stored.insist(!learned_.empty() && weight_power_ >= 0);
    for (const community_id k : learned_)
        stored.insist(k < slot_.size());
    for (const std::uint32_t slot : slot_)
        stored.insist(slot < slots());
}

} // namespace bgl_wcgcn::detail
