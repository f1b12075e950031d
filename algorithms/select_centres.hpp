// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_SELECT_CENTRES_HPP
#define BGL_WCGCN_ALGORITHMS_SELECT_CENTRES_HPP

#include <bgl_wcgcn/adaptors/detail/take_snapshot.hpp>
#include <bgl_wcgcn/adaptors/prior.hpp>
#include <bgl_wcgcn/adaptors/run_request.hpp>
#include <bgl_wcgcn/detail/engine.hpp>

#include <iterator>

namespace bgl_wcgcn {

/// Algorithm 1: writes a structure centre for each community, in the order of the seeds' labels.
///
/// With `communities` in place of seeds, they are the peaks of the decision graph, highest first.
/// Returns the end of the output.
template <network Network, community_prior<vertex_t<Network>> Prior,
          std::output_iterator<vertex_t<Network>> Output, random_generator Generator,
          progress_visitor Visitor = null_visitor>
Output select_centres(const Network& g, const Prior& prior, Output centres, Generator&& rng,
                      const partition_options& options = {}, Visitor visitor = {})
{
    const auto numbering = detail::number_vertices(g);
    const detail::task task = detail::encode_prior<label_t<Prior>>(prior, numbering).asked;
    const auto best = detail::find_centres(detail::take_snapshot(g, numbering, options.threads),
                                           task, options, detail::make_run_request(rng, visitor));
    for (const detail::vertex_id centre : best)
        *centres++ = numbering.vertex(centre);
    return centres;
}

} // namespace bgl_wcgcn

#endif
