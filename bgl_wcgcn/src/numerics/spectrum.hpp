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

    double slack = 0; ///< What was added to each degree.

    /// The magnitude that a random graph of the same degrees would reach.
    double chance = 0;
};

struct spectrum_request {
    std::size_t count = 0;
    float sign = 1;     ///< 1 for the largest eigenvalues, and -1 for the most negative.
    bool hasty = false; ///< Whether even a small graph gets few steps, however slowly it converges.
};

/// The vertices that `ignored` marks must be whole components, and are left 0. The rows of `guess`
/// may lie near the eigenvectors, and in a large graph save half the steps.
///
/// Where more than `count` eigenvalues stand out, those of a large graph are not told apart. The
/// vectors are then a random projection of theirs, in which communities stay apart (Tremblay et al.
/// 2016).
walk_spectrum extreme_spectrum(const sparse_matrix& adjacency, const spectrum_request& request,
                               const std::vector<bool>& ignored, random_stream random,
                               const matrix& guess = {});

} // namespace bgl_wcgcn::detail

#endif
