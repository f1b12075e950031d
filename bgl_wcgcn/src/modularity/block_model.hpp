// SPDX-License-Identifier: BSL-1.0

// The degree-corrected stochastic block model (Karrer and Newman 2011), as a code: a partition
// costs its entropy to write down, and shortens the description of the edges by their likelihood.

#ifndef BGL_WCGCN_SRC_MODULARITY_BLOCK_MODEL_HPP
#define BGL_WCGCN_SRC_MODULARITY_BLOCK_MODEL_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// By how many nats a partition shortens the description of the graph, if its own cost counts
/// `price` times. Any pattern between the communities counts. A vertex in `none` must have no edge.
double description_gain(const sparse_matrix& adjacency, std::span<const community_id> partition,
                        double price = 1);

/// Joins adjacent communities, the least distinct first, while telling two apart shortens the
/// description of their edges by less than `price` times what it costs, and more than `fewest` are
/// left. That mends a random block which modularity has cut to pieces.
void merge_indistinct(const sparse_matrix& adjacency, std::vector<community_id>& partition,
                      double price, std::size_t fewest = 1);

} // namespace bgl_wcgcn::detail

#endif
