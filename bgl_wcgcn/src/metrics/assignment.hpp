// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METRICS_ASSIGNMENT_HPP
#define BGL_WCGCN_SRC_METRICS_ASSIGNMENT_HPP

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// What is gained by pairing a row with a column.
struct pairing {
    std::uint32_t row;
    std::uint32_t column;
    double gain;
};

/// Solves the assignment problem exactly: pairs rows with columns, each at most once, for the
/// largest total gain. Returns the column of each row, or `none` where it is left unpaired.
///
/// Only the listed pairs are possible, and time and memory follow their number rather than
/// rows x columns. To have every row paired, list all pairs with positive gains.
std::vector<std::uint32_t> best_assignment(std::size_t rows, std::size_t columns,
                                           std::span<const pairing> pairs);

} // namespace bgl_wcgcn::detail

#endif
