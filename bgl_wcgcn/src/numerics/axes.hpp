// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_AXES_HPP
#define BGL_WCGCN_SRC_NUMERICS_AXES_HPP

#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// Eigenvalues from the largest down, and a row for each one's eigenvector.
struct eigen_axes {
    arma::fvec values;
    matrix rows;
};

/// The leading `count` axes of the symmetric part of a small square matrix.
eigen_axes leading_axes(const matrix& square, std::size_t count);

/// The map that turns vectors with this Gram matrix into orthonormal ones. It has a row for each
/// dimension that they span.
matrix whitening(const matrix& gram);

/// Independent entries, uniform in [-1, 1).
matrix random_matrix(std::size_t rows, std::size_t columns, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
