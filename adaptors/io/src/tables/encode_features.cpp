// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::io {
namespace {

float mean_of(const feature_column& column, std::span<const std::uint32_t> rows)
{
    double sum = 0;
    double count = 0;
    for (const std::uint32_t row : rows) {
        if (row != no_row && !std::isnan(column.values[row])) {
            sum += column.values[row];
            ++count;
        }
    }
    return static_cast<float>(sum / std::max(count, 1.0));
}

} // namespace

std::vector<std::uint32_t> rows_of(const feature_table& features, const vertex_ids& vertices)
{
    std::vector<std::uint32_t> rows(vertices.size(), no_row);
    for (std::uint32_t row = 0; row < features.ids.size(); ++row) {
        if (const auto vertex = vertices.find(features.ids[row]))
            rows[*vertex] = row;
    }
    return rows;
}

sparse_matrix encode(const feature_table& features, std::span<const std::uint32_t> rows)
{
    sparse_matrix matrix;
    std::vector<std::uint32_t> starts;
    std::vector<float> means;
    for (const feature_column& column : features.columns) {
        starts.push_back(static_cast<std::uint32_t>(matrix.columns));
        means.push_back(mean_of(column, rows));
        matrix.columns += std::max<std::size_t>(column.categories.size(), 1);
    }
    for (const std::uint32_t row : rows) {
        const bool known =
            row != no_row && std::ranges::any_of(features.columns, [&](auto& column) {
                return !std::isnan(column.values[row]);
            });
        for (std::size_t i = 0; known && i < features.columns.size(); ++i) {
            const float value = features.columns[i].values[row];
            if (features.columns[i].categories.empty()) {
                if (const float number = std::isnan(value) ? means[i] : value; number != 0)
                    matrix.append(starts[i], number);
            } else if (!std::isnan(value)) {
                matrix.append(starts[i] + static_cast<std::uint32_t>(value), 1);
            }
        }
        matrix.end_row();
    }
    return matrix;
}

std::vector<std::string> encoded_names(const feature_table& features)
{
    std::vector<std::string> names;
    for (const feature_column& column : features.columns) {
        if (column.categories.empty())
            names.push_back(column.name);
        for (const std::string& category : column.categories)
            names.push_back(column.name + '=' + category);
    }
    return names;
}

} // namespace bgl_wcgcn::io
