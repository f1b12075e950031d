// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/weights.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bgl_wcgcn::detail {

void rescale_weights(sparse_matrix& adjacency)
{
    if (has_unit_values(adjacency))
        return;
    const std::vector<double> degrees = row_sums(adjacency);
    std::vector<double> means;
    for (std::size_t v = 0; v < adjacency.rows(); ++v) {
        if (degrees[v] > 0)
            means.push_back(degrees[v] / static_cast<double>(adjacency.row_size(v)));
    }
    const auto median = means.begin() + std::ssize(means) / 2;
    std::ranges::nth_element(means, median);
    // The limits leave room to multiply two weights, and keep the lightest edge an edge.
    for (float& weight : adjacency.values)
        weight = static_cast<float>(std::clamp(weight / *median, 1e-18, 1e18));
}

damped_weights::damped_weights(sparse_matrix& adjacency) : adjacency_(adjacency)
{
    if (has_unit_values(adjacency))
        return;
    former_ = adjacency.values;
    for (float& weight : adjacency.values)
        weight = std::log1p(weight) / std::numbers::ln2_v<float>;
}

damped_weights::~damped_weights()
{
    if (!former_.empty())
        adjacency_.values.swap(former_);
}

} // namespace bgl_wcgcn::detail
