// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/gcn/receptive_field.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bgl_wcgcn::detail {

network_input gcn_input(const sparse_matrix& adjacency)
{
    return {propagator(adjacency),
            std::make_shared<const sparse_matrix>(sparse_identity(adjacency.rows())), true};
}

network_input gcn_input(const snapshot& graph)
{
    if (!graph.has_features())
        return gcn_input(graph.adjacency);
    sparse_matrix rows = graph.features.to_sparse();
    for_each_index(rows.rows(), rows.entries() * 16, [&](std::size_t v) {
        double sum = 0;
        for (const float value : rows.row_values(v))
            sum += std::abs(value);
        const double scale = sum > 0 ? 1 / sum : 0;
        for (float& value : rows.row_values(v))
            value = static_cast<float>(value * scale);
    });
    return {propagator(graph.adjacency), std::make_shared<const sparse_matrix>(std::move(rows))};
}

receptive_field field_of(const network_input& input, std::vector<vertex_id> targets,
                         std::size_t layers)
{
    receptive_field field{{}, {}, input.rows->columns, {}};
    // Without features, a source that is left out has no weights, and adds nothing later either.
    for (std::size_t layer = layers; layer > 0; --layer)
        field.hops.push_back(input.hop.restricted_to(targets, layer > 1 || !input.is_identity));
    std::ranges::reverse(field.hops);

    sparse_matrix rows = select_rows(*input.rows, targets);
    field.features = drop_empty_columns(rows);
    field.input = std::make_shared<const sparse_matrix>(std::move(rows));
    return field;
}

receptive_field whole_field(const network_input& input, std::size_t layers)
{
    std::vector<std::uint32_t> features(input.rows->columns);
    std::iota(features.begin(), features.end(), 0);
    return {input.rows, std::move(features), input.rows->columns, std::vector(layers, input.hop)};
}

} // namespace bgl_wcgcn::detail
