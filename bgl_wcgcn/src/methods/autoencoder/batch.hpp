// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOENCODER_BATCH_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOENCODER_BATCH_HPP

#include <bgl_wcgcn/src/gcn/receptive_field.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <span>
#include <utility>
#include <vector>

namespace bgl_wcgcn::detail {

/// The vertices that the loss is taken over: those with labels and a bounded sample of the rest.
/// A vertex is named by its position in `targets`.
struct autoencoder_batch {
    std::vector<vertex_id> targets{};
    sparse_matrix rows = sparse_matrix(); ///< The input of each target.
    labelling labels{};
    std::vector<std::pair<vertex_id, vertex_id>> edges{}; ///< Some of those between targets.
};

autoencoder_batch draw_batch(const sparse_matrix& adjacency, const sparse_matrix& rows,
                             const labelling& labels, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
