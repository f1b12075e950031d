// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_SUGGEST_LABELS_HPP
#define BGL_WCGCN_ALGORITHMS_SUGGEST_LABELS_HPP

#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/adaptors/run_request.hpp>
#include <bgl_wcgcn/adaptors/seeds.hpp>
#include <bgl_wcgcn/detail/engine.hpp>

namespace bgl_wcgcn {

/// The `count` vertices whose labels would help most beside the seeds', the best first.
/// There are none if the visitor stops the search.
template <network Network, seed_range<vertex_t<Network>> Seeds, random_generator Generator,
          progress_visitor Visitor = null_visitor>
std::vector<suggestion<vertex_t<Network>>>
suggest_labels(const Network& g, const Seeds& seeds, std::size_t count, Generator&& rng,
               const partition_options& options = {}, Visitor visitor = {})
{
    const auto numbering = detail::number_vertices(g);
    const auto coded = detail::encode_seeds(seeds, numbering);
    std::vector<suggestion<vertex_t<Network>>> suggestions;
    for (const auto& [vertex, stands_for, confidence] :
         detail::find_suggestions(detail::take_snapshot(g, numbering, options.threads), coded.seeds,
                                  count, options, detail::make_run_request(rng, visitor)))
        suggestions.push_back({numbering.vertex(vertex), stands_for, confidence});
    return suggestions;
}

/// The same before any label is known.
template <network Network, random_generator Generator, progress_visitor Visitor = null_visitor>
std::vector<suggestion<vertex_t<Network>>>
suggest_labels(const Network& g, std::size_t count, Generator&& rng,
               const partition_options& options = {}, Visitor visitor = {})
{
    return suggest_labels(g, std::vector<std::pair<vertex_t<Network>, int>>(), count, rng, options,
                          std::move(visitor));
}

} // namespace bgl_wcgcn

#endif
