// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_LEIDEN_HPP
#define BGL_WCGCN_SRC_MODULARITY_LEIDEN_HPP

#include <bgl_wcgcn/detail/modularity.hpp>
#include <bgl_wcgcn/leiden_options.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// Maximises modularity over a symmetric adjacency matrix with an empty diagonal.
///
/// Returns connected communities, numbered from the largest down; a vertex with no edge is alone in
/// one.
std::vector<community_id> leiden(const sparse_matrix& adjacency, const leiden_options& options,
                                 random_stream random);

/// Leiden's passes. `start` is empty, or a partition to improve, in which `none` is a vertex alone.
std::vector<community_id> leiden_from(std::span<const community_id> start,
                                      const sparse_matrix& adjacency, const leiden_options& options,
                                      random_stream random);

/// Completes regions and groups them. Refining them would only cut them at random.
std::vector<community_id> join_regions(std::vector<community_id> regions,
                                       const sparse_matrix& adjacency, double resolution,
                                       random_stream random);

/// `leiden`, given the graph's `starting_regions`.
std::vector<community_id> leiden_on(std::vector<community_id> regions,
                                    const sparse_matrix& adjacency, const leiden_options& options,
                                    random_stream random);

} // namespace bgl_wcgcn::detail

#endif
