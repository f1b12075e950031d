// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOENCODER_LOSSES_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOENCODER_LOSSES_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// The output that stands for each community under the naming of least cross-entropy.
///
/// `logits` has a column for each of `labels`, and at least `communities` rows.
std::vector<community_id> best_naming(const matrix& logits, std::span<const labelled_vertex> labels,
                                      std::size_t communities);

/// Cross-entropy, minimised over the namings of the communities (section 3.2).
/// Returns the loss, and leaves its gradient in `logits`.
double permutation_invariant_loss(matrix& logits, std::span<const labelled_vertex> labels,
                                  std::size_t communities);

/// `weight` times the mean over the rows x of `rows` of |readout' h - x|^2, where h is that row's
/// column of `hidden`. Sets both gradients. No dense copy of the rows is ever formed.
double reconstruction_loss(const sparse_matrix& rows, double weight, const matrix& readout,
                           const matrix& hidden, matrix& readout_gradient, matrix& hidden_gradient);

} // namespace bgl_wcgcn::detail

#endif
