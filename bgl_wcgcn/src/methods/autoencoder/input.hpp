// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOENCODER_INPUT_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOENCODER_INPUT_HPP

#include <bgl_wcgcn/src/gcn/receptive_field.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// The autoencoder's input, in rows of length 1: the features, or else a sketch of each vertex's
/// neighbourhood.
///
/// The sketch's columns depend on `sketch` and the vertices' numbers alone, so they mean the same
/// in every snapshot.
network_input autoencoder_input(const snapshot& graph, random_stream sketch);

/// Dense columns as the rows of an input.
std::shared_ptr<const sparse_matrix> as_input_rows(const matrix& columns);

} // namespace bgl_wcgcn::detail

#endif
