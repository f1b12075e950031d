// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_FRAME_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_FEATURE_FRAME_HPP

#include <bgl_wcgcn/src/methods/automatic/feature_scaler.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/numerics/views.hpp>

namespace bgl_wcgcn::detail {

/// An affine map from the scaled features: a row an axis.
struct feature_frame {
    matrix axes{};
    matrix origin = matrix(0, 1);

    feature_frame leading(std::size_t count) const
    {
        count = std::min<std::size_t>(count, axes.n_rows);
        return {axes.head_rows(count), origin.head_rows(count)};
    }

    /// A column for each of the vertices, at unit length or 0 where it has no features, and of that
    /// the first `kept` rows.
    matrix place(const feature_scaler& scaler, const compact_matrix& features,
                 std::span<const vertex_id> vertices, std::size_t kept) const
    {
        kept = std::min<std::size_t>(kept, axes.n_rows);
        if (kept == 0)
            return matrix(0, vertices.size());
        return map_vertices(kept, vertices.size(), [&](auto batch) {
            const sparse_matrix rows =
                scaler.rows(features, vertices.subspan(batch.front(), batch.size()));
            matrix points;
            gather(rows, axes, points);
            for (std::size_t i = 0; i < rows.rows(); ++i) {
                if (rows.row_size(i) != 0)
                    points.unsafe_col(i) -= origin;
            }
            normalise_columns(points);
            return matrix(points.head_rows(kept));
        });
    }
};

} // namespace bgl_wcgcn::detail

#endif
