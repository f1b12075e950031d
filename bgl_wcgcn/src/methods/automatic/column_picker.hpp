// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_COLUMN_PICKER_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_COLUMN_PICKER_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

namespace bgl_wcgcn::detail {

/// Reads some feature columns as the rows of a dense block. It refers to the features.
class column_picker {
public:
    column_picker(const compact_matrix& features, std::span<const std::uint32_t> columns)
        : features_(features), row_of_(features.columns(), none), rows_(columns.size())
    {
        for (std::uint32_t row = 0; row < columns.size(); ++row)
            row_of_[columns[row]] = row;
    }

    matrix operator()(std::span<const vertex_id> vertices) const
    {
        matrix values(rows_, vertices.size(), arma::fill::zeros);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            features_.for_each_entry(vertices[i], [&](std::uint32_t column, float value) {
                if (row_of_[column] != none)
                    values.at(row_of_[column], i) = value;
            });
        }
        return values;
    }

private:
    const compact_matrix& features_;
    std::vector<std::uint32_t> row_of_;
    std::size_t rows_;
};

} // namespace bgl_wcgcn::detail

#endif
