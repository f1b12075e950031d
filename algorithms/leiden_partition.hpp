// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_LEIDEN_PARTITION_HPP
#define BGL_WCGCN_ALGORITHMS_LEIDEN_PARTITION_HPP

#include <bgl_wcgcn/adaptors/community_map.hpp>
#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/adaptors/run_request.hpp>
#include <bgl_wcgcn/detail/modularity.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace bgl_wcgcn {

/// Finds connected communities of high modularity from the edges alone, and numbers them from 0,
/// the largest first. A vertex with no edge is a community of its own.
template <network Network, community_map<std::size_t> CommunityMap, random_generator Generator,
          progress_visitor Visitor = null_visitor>
leiden_result leiden_partition(const Network& g, CommunityMap communities, Generator&& rng,
                               const leiden_options& options = {}, Visitor visitor = {})
{
    const auto numbering = detail::number_vertices(g);
    sparse_matrix adjacency = detail::copy_adjacency(g, numbering, options.threads);
    const auto [found, quality, stopped] = detail::find_leiden_partition(
        std::move(adjacency), options, detail::make_run_request(rng, visitor));

    std::vector<std::size_t> numbers(
        found.empty() ? 0 : *std::max_element(found.begin(), found.end()) + 1);
    std::iota(numbers.begin(), numbers.end(), 0);
    detail::write_communities(communities, numbering, found, numbers);
    return {numbers.size(), quality, stopped};
}

} // namespace bgl_wcgcn

#endif
