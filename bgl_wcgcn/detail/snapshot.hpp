// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_SNAPSHOT_HPP
#define BGL_WCGCN_DETAIL_SNAPSHOT_HPP

#include <bgl_wcgcn/compact_matrix.hpp>
#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <cstdint>
#include <limits>
#include <vector>

namespace bgl_wcgcn::detail {

using vertex_id = std::uint32_t;
using community_id = std::uint32_t;

/// Stands for no vertex, or no community.
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// The engine's copy of a caller's graph, with vertices numbered from 0.
struct snapshot {
    sparse_matrix adjacency; ///< Symmetric, with positive weights and an empty diagonal.
    compact_matrix features; ///< A row a vertex, empty where missing; no columns if there are none.

    std::size_t vertices() const { return adjacency.rows(); }
    std::size_t entries() const { return adjacency.entries() + features.entries(); }
    bool has_features() const { return features.entries() != 0; }
};

/// A vertex whose community is taken as known.
struct labelled_vertex {
    vertex_id vertex;
    community_id community;

    friend auto operator<=>(const labelled_vertex&, const labelled_vertex&) = default;
};

/// Known communities, numbered from 0 without gaps.
struct labelling {
    std::vector<labelled_vertex> vertices;
    std::size_t communities = 0;
};

BGL_WCGCN_DECL std::vector<vertex_id> seed_vertices(const labelling& seeds);

/// How many seeds each community has.
BGL_WCGCN_DECL std::vector<float> seed_counts(const labelling& seeds);

/// The mean of `seed_counts`, or 0 if there are no seeds.
BGL_WCGCN_DECL double seeds_each(const labelling& seeds);

/// Whether each of a graph's vertices is a seed.
BGL_WCGCN_DECL std::vector<bool> mark_seeds(const labelling& seeds, std::size_t vertices);

/// Sorts by vertex and drops repeats. Returns a vertex that has two communities, or `none`.
BGL_WCGCN_DECL vertex_id sort_seeds(std::vector<labelled_vertex>& seeds);

BGL_WCGCN_DECL sparse_matrix empty_rows(std::size_t rows, std::size_t columns);

/// Makes the entries that the offsets call for, each in column 0 and with this value.
BGL_WCGCN_DECL void allocate_entries(sparse_matrix& sparse, float value = 0);

/// Applies the graph rules to rows of arcs that may be unsorted, repeated, loops or of weight 0.
///
/// Parallel arcs add up if `weighted` and otherwise count once. Of two opposite arcs, the heavier
/// gives the edge its weight.
BGL_WCGCN_DECL sparse_matrix simple_undirected(sparse_matrix arcs, bool weighted);

/// The same from outside the engine, on up to so many threads.
BGL_WCGCN_DECL sparse_matrix simple_undirected(sparse_matrix arcs, bool weighted, unsigned threads);

} // namespace bgl_wcgcn::detail

#endif
