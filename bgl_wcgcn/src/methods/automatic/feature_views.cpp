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
    const auto make_view = [&](std::size_t smoothed_axes, float restart, std::size_t kept_axes) {
        const reach extent{restart, tuned::most_hops};
        matrix points = smoothed(axes.project(graph.features, leading, smoothed_axes),
                                 graph.adjacency, coupling, extent);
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
    std::vector<view> views;
    views.push_back(make_view(std::max(tuned::narrow_axes, narrow), tuned::far_restart, narrow));
    views.push_back(make_view(wide, tuned::near_restart, wide));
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
