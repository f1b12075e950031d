// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/leaks.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {

void drop_leaking_columns(sparse_matrix& features, const labelling& seeds)
{
    if (features.entries() == 0)
        return;
    // The negative logarithm of the chance that all of a column's entries fall on seeds.
    std::vector<double> surprise(features.columns);
    const double of_one =
        std::log(static_cast<double>(features.rows()) / static_cast<double>(seeds.vertices.size()));
    const std::vector<bool> is_seed = mark_seeds(seeds, features.rows());
    for (vertex_id v = 0; v < features.rows(); ++v) {
        checkpoint(features.row_size(v) * 4);
        for (const std::uint32_t column : features.row_indices(v))
            surprise[column] = is_seed[v] ? surprise[column] + of_one : -HUGE_VAL;
    }
    const double least_surprise = std::log(20 * static_cast<double>(features.columns));
    if (std::ranges::max(surprise) <= least_surprise)
        return;

    sparse_matrix kept{.columns = features.columns};
    for (vertex_id v = 0; v < features.rows(); ++v, kept.end_row()) {
        checkpoint(features.row_size(v) * 16);
        features.for_each_in_row(v, [&](std::uint32_t column, float value) {
            if (surprise[column] <= least_surprise)
                kept.append(column, value);
        });
    }
    features = std::move(kept);
}

} // namespace bgl_wcgcn::detail
