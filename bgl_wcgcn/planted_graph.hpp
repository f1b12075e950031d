// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_PLANTED_GRAPH_HPP
#define BGL_WCGCN_PLANTED_GRAPH_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace bgl_wcgcn {

enum class planted_features {
    none,
    words, ///< Sparse 0/1 words. Each community has a topic: its own share of the columns.
    dense, ///< Signed numbers: the community's mean plus noise, both of unit variance.
};

/// A degree-corrected planted partition.
struct planted_options {
    std::vector<std::size_t> sizes{100, 100, 100, 100}; ///< Of the communities.
    double mean_degree = 10; ///< As drawn; repeats and loops are then dropped.
    double mixing = 0.2;     ///< The share of edges that join two communities, from 0 to 1.
    double degree_skew = 0;  ///< From 0 to below 1: the r-th member's degree goes as r^-skew.
    planted_features features = planted_features::none;
    std::size_t feature_columns = 200;
    std::size_t words_per_vertex = 20;
    double signal = 0.3; ///< From 0 to 1: the share of topic words, or the weight of the mean.
};

/// A random graph with known communities. Vertex numbers say nothing of them.
struct BGL_WCGCN_DECL planted_graph {
    sparse_matrix adjacency = sparse_matrix(); ///< Symmetric, with weights of 1.
    sparse_matrix features = sparse_matrix();  ///< A row a vertex.
    std::vector<std::uint32_t> community{};    ///< Of each vertex.

    std::size_t vertices() const { return community.size(); }

    /// Each edge once, in order, as the constructors of BGL's graphs take them.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges() const;
};

/// Draws a graph in time linear in its size; the same one for the same seed.
/// Throws `std::invalid_argument` for an option out of range.
BGL_WCGCN_DECL planted_graph plant_graph(const planted_options& options, std::uint64_t seed = 0);

} // namespace bgl_wcgcn

#endif
