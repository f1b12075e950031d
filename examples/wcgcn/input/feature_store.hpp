// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_FEATURE_STORE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_FEATURE_STORE_HPP

#include <bgl_wcgcn/sparse_matrix.hpp>

#include <algorithm>

namespace wcgcn {

/// Features in the least memory, since they are held beside the engine's own copy. Words that are
/// present or absent need no values, and an embedding needs no column numbers.
class feature_store {
public:
    /// `matrix` has a row for each of the vertices, or no rows.
    feature_store(bgl_wcgcn::sparse_matrix matrix, std::size_t vertices)
        : sparse_(std::move(matrix))
    {
        sparse_.offsets.resize(vertices + 1);
        if (std::ranges::all_of(sparse_.values, [](float value) { return value == 1; })) {
            sparse_.values = std::vector<float>();
        } else if (2 * sparse_.entries() > vertices * sparse_.columns) {
            dense_.resize(vertices * sparse_.columns);
            for (std::size_t row = 0; row < vertices; ++row)
                sparse_.for_each_in_row(row, [&](std::size_t column, float value) {
                    dense_[row * sparse_.columns + column] = value;
                });
            sparse_.indices = std::vector<std::uint32_t>();
            sparse_.values = std::vector<float>();
        }
    }

    /// A `bgl_wcgcn::feature_matrix` that refers to the store.
    struct view {
        const feature_store* store;

        std::size_t vertices() const { return store->sparse_.rows(); }
        std::size_t columns() const { return store->sparse_.columns; }

        template <class Visit>
        void for_each_entry(std::size_t row, Visit visit) const
        {
            if (!store->dense_.empty()) {
                for (std::size_t column = 0; column < columns(); ++column)
                    visit(column, store->dense_[row * columns() + column]);
            } else if (store->sparse_.values.empty()) {
                for (const std::uint32_t column : store->sparse_.row_indices(row))
                    visit(column, 1.0F);
            } else {
                store->sparse_.for_each_in_row(row, visit);
            }
        }
    };

    view rows() const { return {this}; }

private:
    bgl_wcgcn::sparse_matrix sparse_;
    std::vector<float> dense_;
};

} // namespace wcgcn

#endif
