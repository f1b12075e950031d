// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_SPECTRUM_HPP
#define BGL_WCGCN_SRC_NUMERICS_SPECTRUM_HPP

#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// One end of the spectrum of the regularised random walk (Qin and Rohe 2013).
struct walk_spectrum {
    /// The eigenvalues' magnitudes, and the eigenvectors with a column for each vertex.
    eigen_axes axes{};

    /// The magnitude that a random graph of the same degrees would reach.
    double chance = 0;
};

struct spectrum_request {
    std::size_t count = 0;
    float sign = 1; ///< 1 for the largest eigenvalues, and -1 for the most negative.

    /// Whether more than `count` matter. The vectors are then a random projection of all that stand
    /// out from chance, in which communities stay apart (Tremblay et al. 2016).
    bool sketch = false;

    /// Rows that may lie near the leading eigenvectors. In a large graph they save half the steps.
    const matrix* guess = nullptr;

    bool hasty = false; ///< Whether even a small graph gets few steps, however slowly it converges.
};

/// The vertices that `ignored` marks, if it is not empty, must be whole components, and are left 0.
walk_spectrum extreme_spectrum(const sparse_matrix& adjacency, const spectrum_request& request,
                               const std::vector<bool>& ignored, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
