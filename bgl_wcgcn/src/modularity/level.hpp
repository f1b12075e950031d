// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_LEVEL_HPP
#define BGL_WCGCN_SRC_MODULARITY_LEVEL_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// The graph at one level of aggregation. Joining two groups of nodes gains the weight between
/// them, less `penalty` times the product of their volumes.
struct leiden_level {
    const sparse_matrix& edges;
    const std::vector<double>& volumes;
    double penalty;

    std::size_t nodes() const { return volumes.size(); }
};

/// Moves nodes to their best communities, revisiting only those whose neighbours have moved.
/// Returns the weight gained.
double move_nodes(const leiden_level& level, std::vector<community_id>& partition,
                  random_stream& random);

/// Cuts each community into connected parts, by letting each node that is still alone join the
/// best part beside it. Parts are what the next level can move.
std::vector<community_id> refine(const leiden_level& level, std::span<const community_id> partition,
                                 random_stream& random);

} // namespace bgl_wcgcn::detail

#endif
