// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_MODULARITY_NATURAL_SCALE_HPP
#define BGL_WCGCN_SRC_MODULARITY_NATURAL_SCALE_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// The resolution at which modularity is the likelihood of a partition with these shares (Newman
/// 2016). Above it, the partition would fall apart by chance alone.
double fitting_resolution(edge_shares shares);

struct scaled_partition {
    std::vector<community_id> community;
    double scale = 1; ///< The resolution of modularity that found it.
    double steadiness =
        1; ///< Its adjusted Rand index with the partition at twice that. Clear blocks have 1.
};

/// Leiden's partition at the graph's own scale times `resolution`, without the cuts that chance
/// alone would give.
///
/// The scale is the resolution that fits the partition which it finds. That overcomes modularity's
/// resolution limit, which merges small communities in a large graph.
scaled_partition natural_partition(const sparse_matrix& adjacency, double resolution,
                                   random_stream random);

/// Whether the graph is more modular than itself with its edges rewired at random.
bool is_modular(const sparse_matrix& adjacency, random_stream random);

/// Leiden's passes that a graph is worth: chance sways a small one most, and there they cost
/// little.
std::size_t passes_for(const sparse_matrix& adjacency);

/// The same for searches from different draws.
std::size_t restarts_for(const sparse_matrix& adjacency);

} // namespace bgl_wcgcn::detail

#endif
