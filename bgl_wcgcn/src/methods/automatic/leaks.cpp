// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/column_statistics.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/methods/automatic/leaks.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {

void drop_leaking_columns(compact_matrix& features, const labelling& seeds)
{
    const std::vector<column_sums> columns = column_statistics(features).columns;
    std::vector<double> on_seeds(columns.size());
    for (const labelled_vertex& seed : seeds.vertices)
        features.for_each_entry(seed.vertex,
                                [&](std::uint32_t column, float) { ++on_seeds[column]; });
    // A column leaks if all of its entries fall on seeds, and so many that chance would hardly do
    // it.
    const double most_by_chance = std::log(20 * static_cast<double>(columns.size())) /
                                  std::log(static_cast<double>(features.vertices()) /
                                           static_cast<double>(seeds.vertices.size()));
    const auto leaks = [&](std::uint32_t column) {
        return on_seeds[column] == columns[column].count && on_seeds[column] > most_by_chance;
    };
    if (seeds.vertices.empty() || std::ranges::none_of(each_alone(columns.size()), leaks))
        return;

    sparse_matrix kept{.columns = features.columns()};
    for (vertex_id v = 0; v < features.vertices(); ++v, kept.end_row()) {
        checkpoint(features.row_size(v) * 16);
        features.for_each_entry(v, [&](std::uint32_t column, float value) {
            if (!leaks(column))
                kept.append(column, value);
        });
    }
    features = std::move(kept);
}

} // namespace bgl_wcgcn::detail
