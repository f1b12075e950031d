// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/column_statistics.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

namespace bgl_wcgcn::detail {

column_statistics::column_statistics(const compact_matrix& features)
{
    // The parts go by the size alone, so that the number of threads cannot change the rounding.
    const std::size_t rows = features.vertices();
    std::vector<std::vector<column_sums>> parts(
        std::clamp<std::size_t>(features.entries() / (50'000 + 16 * features.columns()), 1, 64));
    for_each_task(parts.size(), features.entries() * 64, [&](std::size_t part) {
        std::vector<column_sums> sums(features.columns());
        for (std::size_t v = rows * part / parts.size(); v < rows * (part + 1) / parts.size(); ++v)
            features.for_each_entry(
                v, [&](std::uint32_t column, float value) { sums[column].add(value); });
        parts[part] = std::move(sums);
    });
    columns = std::move(parts.front());
    for (const std::vector<column_sums>& part : std::span(parts).subspan(1)) {
        for (std::size_t column = 0; column < columns.size(); ++column)
            columns[column].merge(part[column]);
    }
    for (std::size_t v = 0; v < rows; ++v)
        described += features.row_size(v) != 0 ? 1 : 0;
}

} // namespace bgl_wcgcn::detail
