// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_MODULARITY_HPP
#define BGL_WCGCN_ALGORITHMS_MODULARITY_HPP

#include <bgl_wcgcn/adaptors/detail/label_numbering.hpp>
#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/detail/modularity.hpp>

namespace bgl_wcgcn {

/// Newman's modularity: the share of edge weight inside communities, less `resolution` times the
/// share that the degrees alone would put there.
///
/// `communities` is a readable vertex property map of labels of any ordered type. A vertex with an
/// empty `std::optional` is a community of its own.
template <network Network, class CommunityMap>
double modularity(const Network& g, CommunityMap communities, double resolution = 1)
{
    detail::check_resolution(resolution);
    const auto numbering = detail::number_vertices(g);
    return detail::modularity(detail::copy_adjacency(g, numbering),
                              detail::read_communities(communities, numbering), resolution);
}

} // namespace bgl_wcgcn

#endif
