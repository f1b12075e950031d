// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOENCODER_PARTITION_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOENCODER_PARTITION_HPP

#include <bgl_wcgcn/src/methods/autoencoder/model.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>

namespace bgl_wcgcn::detail {

/// What a model that was trained on `labels` says of every vertex. The embedding is the codes.
memberships classify(graph_autoencoder& model, const snapshot& graph, const labelling& labels);

/// Labels for the vertices that `eligible` marks, or for a sample of them: the inner half of each
/// of so many clusters of their codes.
labelling cluster_codes(const matrix& codes, const std::vector<bool>& eligible,
                        std::size_t communities, random_stream random);

/// `method::autoencoder`. If the communities have no seeds at all, it trains on reconstruction
/// first, and takes its labels from the codes.
memberships autoencoder_partition(const snapshot& graph, labelling seeds,
                                  const autoencoder_options& options, random_stream random,
                                  monitor& watch);

} // namespace bgl_wcgcn::detail

#endif
