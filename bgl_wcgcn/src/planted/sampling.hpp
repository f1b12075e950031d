// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_PLANTED_SAMPLING_HPP
#define BGL_WCGCN_SRC_PLANTED_SAMPLING_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// The members of each community, from the best connected down. A community may be empty.
using membership_lists = std::vector<std::vector<vertex_id>>;

/// A vertex's pull toward another community: the share of its inside edges that go there instead.
struct leaning {
    community_id toward = none;
    float share = 0;
};

void check_planted_options(const planted_options& options);

/// Communities of the given sizes, over shuffled vertices.
membership_lists deal_vertices(std::span<const std::size_t> sizes, random_stream random);

/// Edges and features for `members`, which lists each vertex once. `leanings` is empty, or has an
/// entry a vertex. `topics` alone decides what a community's features are like.
planted_graph sample_graph(const membership_lists& members, std::span<const leaning> leanings,
                           const planted_options& options, random_stream topics,
                           random_stream random);

} // namespace bgl_wcgcn::detail

#endif
