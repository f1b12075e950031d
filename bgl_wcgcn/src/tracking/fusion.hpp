// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_FUSION_HPP
#define BGL_WCGCN_SRC_TRACKING_FUSION_HPP

#include <bgl_wcgcn/detail/archive.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// `adjacency` on `size` vertices, among which its vertex v is `places[v]`.
sparse_matrix placed_edges(const sparse_matrix& adjacency, std::span<const vertex_id> places,
                           std::size_t size);

/// `now` plus `memory` times `past`, which may have fewer vertices. Past edges are forgotten once
/// they are faint, or beyond the heaviest `budget` entries.
sparse_matrix fuse_edges(const sparse_matrix& past, double memory, const sparse_matrix& now,
                         std::size_t budget);

/// The edges of the components that hold any of some vertices.
sparse_matrix components_holding(std::span<const vertex_id> vertices, const sparse_matrix& edges);

/// Each vertex's mean features over the snapshots in which it had any, the latest weighing most.
class fused_features {
public:
    /// Row v of `now` belongs to the vertex `places[v]`, of `size`.
    void add(const sparse_matrix& now, std::span<const vertex_id> places, std::size_t size,
             double memory);

    /// The vertex starts afresh at the next `add`.
    void forget(vertex_id v) { weights_[v] = 0; }

    const sparse_matrix& rows() const { return rows_; }

    /// The tracker has so many places.
    void transfer(archive& stored, std::size_t places);

private:
    sparse_matrix rows_;
    std::vector<double> weights_; ///< Of the snapshots in each mean, together.
};

} // namespace bgl_wcgcn::detail

#endif
