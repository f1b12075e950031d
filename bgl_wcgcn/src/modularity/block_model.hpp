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
/// description of their edges by less than `price` times what it costs. That mends a random block
/// which modularity has cut to pieces.
void merge_indistinct(const sparse_matrix& adjacency, std::vector<community_id>& partition,
                      double price);

/// Joins adjacent communities until so many are left, each time the two whose merge lengthens the
/// description least. A small clique is more distinct than a large block, but explains far less.
void merge_down_to(std::size_t communities, const sparse_matrix& adjacency,
                   std::vector<community_id>& partition);

} // namespace bgl_wcgcn::detail

#endif
