// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_SUGGEST_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_SUGGEST_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// The `count` vertices, none a seed, whose labels would help most, the best first.
/// `confidence` has a value for each vertex: 0 where nothing is known yet.
std::vector<suggestion<vertex_id>>
choose_suggestions(const snapshot& graph, const labelling& seeds, std::span<const float> confidence,
                   std::size_t count, const automatic_options& options, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
