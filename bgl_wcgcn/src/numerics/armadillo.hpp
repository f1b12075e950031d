// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_ARMADILLO_HPP
#define BGL_WCGCN_SRC_NUMERICS_ARMADILLO_HPP

// The engine's own Armadillo. It has a namespace of its own, so the linker never takes one of its
// templates for a user's, which other settings may have given another layout.

#include <bgl_wcgcn/src/runtime/memory.hpp>

#include <cstdlib>

// A project that builds the engine with its own sources may have defined any of these.
#undef ARMA_32BIT_WORD
#undef ARMA_ALIEN_MEM_ALLOC_FUNCTION
#undef ARMA_ALIEN_MEM_FREE_FUNCTION
#undef ARMA_BLAS_CAPITALS
#undef ARMA_BLAS_LONG
#undef ARMA_BLAS_LONG_LONG
#undef ARMA_DONT_USE_BLAS
#undef ARMA_DONT_USE_LAPACK
#undef ARMA_DONT_USE_OPENMP
#undef ARMA_DONT_USE_WRAPPER
#undef ARMA_DONT_ZERO_INIT
#undef ARMA_USE_MKL_ALLOC
#undef ARMA_USE_TBB_ALLOC
#undef ARMA_WARN_LEVEL

#define ARMA_ALIEN_MEM_ALLOC_FUNCTION ::bgl_wcgcn::detail::allocate_block
#define ARMA_ALIEN_MEM_FREE_FUNCTION ::std::free
#define ARMA_DONT_USE_OPENMP
#define ARMA_DONT_USE_WRAPPER
#define ARMA_WARN_LEVEL 0

#define arma bgl_wcgcn_arma
#include <armadillo>
#undef arma

namespace arma = bgl_wcgcn_arma;

#endif
