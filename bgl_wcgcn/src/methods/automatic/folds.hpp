// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_FOLDS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_FOLDS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Seeds divided for cross-validation, each community's evenly.
struct folded_seeds {
    labelling seeds;
    std::vector<std::uint32_t> fold; ///< Of each; `none` for a community's only seed.
    std::size_t folds = 0;

    /// The places in `seeds` of one fold's, or of all that are ever held out.
    std::vector<vertex_id> held_out(std::uint32_t which = none) const;

    /// The seeds outside one fold, or all, each named by its place in `seeds`.
    labelling kept(std::uint32_t which = none) const;
};

/// Takes about `most` of the seeds, and some of every community's. A seed's fold does not depend
/// on `most`.
folded_seeds fold_seeds(const labelling& seeds, std::size_t most, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
