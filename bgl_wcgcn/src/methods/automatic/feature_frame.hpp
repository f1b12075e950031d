// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_FRAME_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_FRAME_HPP

#include <bgl_wcgcn/src/numerics/matrix.hpp>

namespace bgl_wcgcn::detail {

/// An affine map from the scaled features: a row an axis.
struct feature_frame {
    matrix axes;
    matrix origin; ///< One column.

    /// A column for each row, at unit length or 0 where the row is empty.
    matrix place(const sparse_matrix& rows) const
    {
        matrix points;
        gather(rows, axes, points);
        for (std::size_t i = 0; i < rows.rows(); ++i) {
            if (rows.row_size(i) != 0)
                points.unsafe_col(i) -= origin;
        }
        normalise_columns(points);
        return points;
    }
};

} // namespace bgl_wcgcn::detail

#endif
