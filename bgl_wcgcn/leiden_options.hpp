// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_LEIDEN_OPTIONS_HPP
#define BGL_WCGCN_LEIDEN_OPTIONS_HPP

#include <cstddef>

namespace bgl_wcgcn {

/// Options of `leiden_partition`.
struct leiden_options {
    /// As a tolerance: 1e-5 on a small graph or with weak communities, and up to 0.02 otherwise.
    static constexpr double adaptive = -2;

    double resolution = 1;       ///< Higher gives more and smaller communities.
    std::size_t passes = 20;     ///< At most so many; each starts from the partition of the last.
    double tolerance = adaptive; ///< A pass that adds no more modularity than this is the last.
    unsigned threads = 0; ///< At most so many; 0 is one a core. The result does not depend on it.
};

struct leiden_result {
    std::size_t communities = 0; ///< How many were found.
    double modularity = 0;       ///< At the resolution asked for.
    bool stopped = false; ///< By the visitor. The partition is then that of the last whole pass.
};

} // namespace bgl_wcgcn

#endif
