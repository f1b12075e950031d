// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_GCN_PARTITION_HPP
#define BGL_WCGCN_ALGORITHMS_GCN_PARTITION_HPP

#include <bgl_wcgcn/adaptors/community_map.hpp>
#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/adaptors/prior.hpp>
#include <bgl_wcgcn/adaptors/run_request.hpp>
#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/detail/make_result.hpp>

namespace bgl_wcgcn {

/// Gives every vertex a community, learned from the edges, the features and what is known already.
///
/// `prior` is a range of seeds, which keep their labels, or `communities`, or both together, and
/// may be `continuing` an earlier run. Returns a `partition_result`. Throws `std::invalid_argument`
/// for a bad argument, before anything is written to `community`.
template <network Network, community_prior<vertex_t<Network>> Prior,
          community_map<label_t<Prior>> CommunityMap, random_generator Generator,
          progress_visitor Visitor = null_visitor>
auto gcn_partition(const Network& g, const Prior& prior, CommunityMap community, Generator&& rng,
                   const partition_options& options = {}, Visitor visitor = {})
{
    auto numbering = detail::number_vertices(g);
    const auto coded = detail::encode_prior<label_t<Prior>>(prior, numbering);
    detail::snapshot graph = detail::take_snapshot(g, numbering, options.threads);
    detail::check_can_hold<CommunityMap>(graph, coded.asked, numbering);

    detail::partition found = detail::find_partition(std::move(graph), coded.asked, options,
                                                     detail::make_run_request(rng, visitor));

    const auto labels = detail::labels_of(found, prior, coded);
    detail::write_communities(community, numbering, found.community, labels);
    return detail::make_result(std::move(found), std::move(numbering), labels);
}

} // namespace bgl_wcgcn

#endif
