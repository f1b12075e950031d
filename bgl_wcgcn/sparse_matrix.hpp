// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SPARSE_MATRIX_HPP
#define BGL_WCGCN_SPARSE_MATRIX_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace bgl_wcgcn {

/// A matrix in compressed sparse rows, with 32-bit column numbers and 64-bit offsets.
///
/// Row r holds the entries from offsets[r] up to offsets[r + 1], in rising column order.
// As a member of another aggregate it defaults to `sparse_matrix()`, not `{}`, which GCC 12
// destroys twice if a later initialiser throws.
struct sparse_matrix {
    std::size_t columns = 0;
    std::vector<std::uint64_t> offsets{0};
    std::vector<std::uint32_t> indices{};
    std::vector<float> values{};

    std::size_t rows() const { return offsets.size() - 1; }
    std::size_t entries() const { return indices.size(); }
    std::size_t row_size(std::size_t row) const { return offsets[row + 1] - offsets[row]; }

    std::span<const std::uint32_t> row_indices(std::size_t row) const
    {
        return {indices.data() + offsets[row], row_size(row)};
    }

    std::span<const float> row_values(std::size_t row) const
    {
        return {values.data() + offsets[row], row_size(row)};
    }

    std::span<float> row_values(std::size_t row)
    {
        return {values.data() + offsets[row], row_size(row)};
    }

    /// Calls `visit(column, value)` for each entry of a row.
    template <class Visit>
    void for_each_in_row(std::size_t row, Visit visit) const
    {
        for (std::uint64_t entry = offsets[row]; entry != offsets[row + 1]; ++entry)
            visit(indices[entry], values[entry]);
    }

    /// Adds an entry to the row being built.
    void append(std::uint32_t column, float value)
    {
        indices.push_back(column);
        values.push_back(value);
    }

    /// Closes the row being built.
    void end_row() { offsets.push_back(indices.size()); }

    friend bool operator==(const sparse_matrix&, const sparse_matrix&) = default;
};

namespace detail {

/// A positive weight stays positive, and normal, however small it is.
inline float as_weight(double weight)
{
    return weight > 0 ? std::max(static_cast<float>(weight), std::numeric_limits<float>::min()) : 0;
}

} // namespace detail
} // namespace bgl_wcgcn

#endif
