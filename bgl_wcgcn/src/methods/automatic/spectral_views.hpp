// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_SPECTRAL_VIEWS_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_SPECTRAL_VIEWS_HPP

#include <bgl_wcgcn/src/numerics/spectrum.hpp>
#include <bgl_wcgcn/src/numerics/views.hpp>

namespace bgl_wcgcn::detail {

/// One end of a graph's spectrum.
struct spectrum_end {
    eigen_axes axes{};

    /// How far each eigenvalue is above a random graph's largest, as a share of that. The first of
    /// the leading ones is left out, since it says only that there are edges.
    arma::fvec excess{};

    /// How many eigenvalues stand out clearly.
    std::size_t beyond_chance() const;

    /// How many come before the largest gap after the second.
    std::size_t before_largest_gap() const;

    /// From 0, where the spectrum ends as a random graph's does, to 1 where it clearly reaches
    /// further.
    double standing() const;
};

/// Enough eigenvectors for so many communities, and more where the seeds can tell them apart.
/// The rows of `guess` may lie near them.
spectrum_end leading_end(const sparse_matrix& adjacency, const std::vector<bool>& ignored,
                         std::size_t communities, std::size_t seeds, const matrix& guess,
                         random_stream random);

/// The same for the most negative eigenvalues, of which a few are enough.
spectrum_end last_end(const sparse_matrix& adjacency, const std::vector<bool>& ignored,
                      std::size_t communities, random_stream random);

/// Both ends by falling magnitude, after the first eigenvector.
eigen_axes both_ends(const eigen_axes& leading, const eigen_axes& last);

/// A narrow view for so many communities, and a wide one of all the axes.
std::vector<view> spectral_views(const eigen_axes& axes, std::size_t communities);

} // namespace bgl_wcgcn::detail

#endif
