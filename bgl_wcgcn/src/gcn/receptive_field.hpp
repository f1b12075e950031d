// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GCN_RECEPTIVE_FIELD_HPP
#define BGL_WCGCN_SRC_GCN_RECEPTIVE_FIELD_HPP

#include <bgl_wcgcn/src/numerics/propagator.hpp>

#include <memory>
#include <vector>

namespace bgl_wcgcn::detail {

/// What a network reads: a hop, and an input row for each vertex.
struct network_input {
    propagator hop;
    std::shared_ptr<const sparse_matrix> rows;
    bool is_identity = false;
};

/// Eq. 2's input without features: the identity.
network_input gcn_input(const sparse_matrix& adjacency);

/// Eq. 2's input: feature rows scaled to a sum of magnitudes of 1, or else the identity.
network_input gcn_input(const snapshot& graph);

/// The part of a graph on which some vertices' outputs depend.
///
/// The hops keep the whole graph's degrees, so away from hubs gradients on the field are exactly
/// those on the whole graph, at a cost that does not depend on its size.
struct receptive_field {
    std::shared_ptr<const sparse_matrix> input; ///< A row for each source of the first hop.
    std::vector<std::uint32_t> features;        ///< The former number of each column of `input`.
    std::size_t all_features = 0;
    std::vector<propagator> hops; ///< One a layer; the last one's targets are the chosen vertices.
};

receptive_field field_of(const network_input& input, std::vector<vertex_id> targets,
                         std::size_t layers);

/// Every vertex and every feature. It copies neither edges nor features.
receptive_field whole_field(const network_input& input, std::size_t layers);

} // namespace bgl_wcgcn::detail

#endif
