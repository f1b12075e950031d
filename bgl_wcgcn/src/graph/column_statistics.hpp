// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GRAPH_COLUMN_STATISTICS_HPP
#define BGL_WCGCN_SRC_GRAPH_COLUMN_STATISTICS_HPP

#include <bgl_wcgcn/compact_matrix.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace bgl_wcgcn::detail {

/// Sums are taken from the first value, so that a large offset costs the variance no digits.
struct column_sums {
    double count = 0;
    double first = 0;
    double sum = 0;
    double squares = 0;
    double least = std::numeric_limits<double>::infinity(); ///< Of the magnitudes.
    double largest = -std::numeric_limits<double>::infinity();

    void add(double value, double times = 1)
    {
        merge({times, value, 0, 0, std::abs(value), value});
    }

    void merge(const column_sums& other)
    {
        first = count == 0 ? other.first : first;
        const double shift = other.first - first;
        count += other.count;
        squares += other.squares + shift * (2 * other.sum + other.count * shift);
        sum += other.sum + other.count * shift;
        least = std::min(least, other.least);
        largest = std::max(largest, other.largest);
    }

    double mean() const { return first + sum / count; }
    double variance() const { return squares / count - (sum / count) * (sum / count); }
};

struct column_statistics {
    explicit column_statistics(const compact_matrix& features);

    std::vector<column_sums> columns; ///< Of the values that are not 0.
    double described = 0;             ///< How many rows have any.
};

} // namespace bgl_wcgcn::detail

#endif
