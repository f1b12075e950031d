// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_views.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>

namespace bgl_wcgcn::detail {

std::vector<view> feature_views(const snapshot& graph, const feature_axes& axes,
                                const feature_frame& frame, double coupling,
                                std::size_t communities, random_stream random)
{
    const std::size_t narrow = 2 * communities;
    const std::size_t wide = std::max(2 * tuned::narrow_axes, narrow);
    const feature_frame leading = frame.leading(wide);
    const auto make_view = [&](matrix points, float restart, std::size_t kept_axes) {
        const std::size_t smoothed_axes = points.n_rows;
        const reach extent{restart, tuned::most_hops};
        points = smoothed(std::move(points), graph.adjacency, coupling, extent);
        normalise_columns(points);
        const view_map map =
            principal_map(points, kept_axes, tuned::whitening, tuned::constant_coordinate, random);
        return view{share_block(map.place(points)), 0.5F,
                    [=, &graph, &axes](vertex_id v, matrix& parts) {
                        parts = map.trace(
                            axes.trace(graph.features, leading, smoothed_axes,
                                       smoothing_weights(v, graph.adjacency, coupling, extent), v));
                    }};
    };
    matrix own = axes.project(graph.features, leading, wide);
    const std::size_t far_axes =
        std::min<std::size_t>(own.n_rows, std::max(tuned::narrow_axes, narrow));
    std::vector<view> views;
    views.push_back(make_view(select_rows(own, 0, far_axes), tuned::far_restart, narrow));
    views.push_back(make_view(std::move(own), tuned::near_restart, wide));
    return views;
}

arma::frowvec heights_around(vertex_id v, const snapshot& graph, const feature_axes& axes)
{
    const matrix weights =
        smoothing_weights(v, graph.adjacency, 1, {tuned::near_restart, tuned::most_hops});
    return feature_parts(axes.scaler(), axes.principal(), axes.mean(), graph.features, weights, v)
        .heights();
}

} // namespace bgl_wcgcn::detail
