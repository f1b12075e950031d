// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_LEAKS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_LEAKS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>

namespace bgl_wcgcn::detail {

/// Empties the columns that are filled in for seeds alone, beyond chance, as a copy of the labels
/// is. They would win every test on the seeds, and say nothing of any other vertex.
void drop_leaking_columns(compact_matrix& features, const labelling& seeds);

} // namespace bgl_wcgcn::detail

#endif
