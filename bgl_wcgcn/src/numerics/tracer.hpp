// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_TRACER_HPP
#define BGL_WCGCN_SRC_NUMERICS_TRACER_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <functional>

namespace bgl_wcgcn::detail {

/// Traces a vertex's column of some block back to the F features. It writes into column c of
/// `parts` what is due to the vertex's own value of feature c, and into column F + c what is due to
/// other vertices'. A block that owes nothing to the features has an empty tracer.
using tracer = std::function<void(vertex_id, matrix& parts)>;

inline matrix parts_of(const tracer& trace, vertex_id v, std::size_t rows, std::size_t columns)
{
    matrix parts = zero_matrix(rows, columns);
    if (trace)
        trace(v, parts);
    return parts;
}

} // namespace bgl_wcgcn::detail

#endif
