// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_SUGGEST_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_SUGGEST_HPP

#include <bgl_wcgcn/src/methods/automatic/candidates.hpp>

#include <span>

namespace bgl_wcgcn::detail {

/// How many the candidates should have room for.
std::size_t communities_to_expect(const labelling& seeds, std::size_t count);

/// The `count` vertices, none a seed, whose labels would help most, the best first.
/// `confidence` has a value for each vertex: 0 where nothing is known yet.
std::vector<suggestion<vertex_id>> choose_suggestions(candidates& field, const labelling& seeds,
                                                      std::span<const float> confidence,
                                                      std::size_t count, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
