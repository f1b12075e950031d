// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_VIEWS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_VIEWS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/src/methods/automatic/coupling.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <functional>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// A placing of the vertices, a column each, in which a community is a narrow cone.
///
/// Columns have unit length, or are 0 for a vertex of which the view knows nothing.
struct view {
    matrix points;
    float weight = 1; ///< The weights of the views in use sum to 1.
};

/// What one kind of evidence gives: a narrow view for the broad shape, and a wide one for detail.
struct view_pair {
    matrix narrow{};
    std::function<matrix()> wide{}; ///< Costly, so made only if the source is to be used.
    bool has_structure = false;     ///< Whether it holds more than chance would put there.

    bool empty() const { return narrow.n_rows == 0; }
};

/// Features smoothed along the edges, as far as the edges deserve.
struct feature_views : view_pair {
    edge_coupling coupling{};
};

/// The leading eigenvectors of a random walk on the edges.
struct edge_views : view_pair {
    /// The last eigenvalue over the first. Near 1, the views leave out much that a walk can see.
    double remainder = 0;
    bool mostly_cross = false; ///< Whether edges mostly join different communities.
};

/// Whether to look for communities whose members avoid each other.
enum class crossing { never, possible, likely };

/// The result refers to the graph.
feature_views view_features(const snapshot& graph, std::size_t communities,
                            const automatic_options& options, random_stream random);

struct edge_request {
    std::size_t communities = 0;
    crossing may_cross = crossing::never;
    const matrix* guess = nullptr; ///< A view that may show the same communities.
};

/// Components that are too small to be a community, and hold no seed, are left out.
edge_views view_edges(const sparse_matrix& adjacency, const labelling& seeds,
                      const edge_request& request, random_stream random);

/// Whether any view knows something of a vertex.
bool is_placed(const std::vector<view>& views, vertex_id v);

/// The views, narrowed to some vertices.
std::vector<view> select_vertices(const std::vector<view>& views,
                                  std::span<const vertex_id> vertices);

/// Some vertices in all views at once, at unit length.
matrix joint_points(const std::vector<view>& views, std::span<const vertex_id> vertices);

/// The mean of the joint points of each community's seeds.
matrix seed_means(const std::vector<view>& views, const labelling& seeds);

/// For each of some vertices, the column of `centres` that its joint point is most like.
std::vector<community_id> nearest_centres(const std::vector<view>& views,
                                          std::span<const vertex_id> vertices,
                                          const matrix& centres);

} // namespace bgl_wcgcn::detail

#endif
