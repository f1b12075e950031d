// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_LOCAL_HPP
#define BGL_WCGCN_DETAIL_LOCAL_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

#include <span>
#include <utility>
#include <vector>

namespace bgl_wcgcn::detail {

/// The other end of an edge, and its weight.
using half_edge = std::pair<vertex_id, float>;

/// The graph rules for the arcs that leave and enter the vertex `self`. Sorts by the other end.
BGL_WCGCN_DECL std::vector<half_edge> simple_edges(vertex_id self, std::vector<half_edge> leaving,
                                                   std::vector<half_edge> entering, bool weighted);

struct ranked_members {
    std::vector<vertex_id> members{}; ///< The seeds, and then the others from the best down.
    std::vector<double> scores{};
    double conductance = 0;
};

/// The community around `seeds` in a part of a graph. `outside` has the weight by which each vertex
/// is joined to the rest. A `size` of 0 is found.
BGL_WCGCN_DECL ranked_members find_local_community(snapshot part, std::span<const float> outside,
                                                   std::span<const vertex_id> seeds,
                                                   std::size_t size);

} // namespace bgl_wcgcn::detail

#endif
