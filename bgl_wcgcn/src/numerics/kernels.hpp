// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_KERNELS_HPP
#define BGL_WCGCN_SRC_NUMERICS_KERNELS_HPP

// The hot loops, compiled for each instruction set and chosen at run time.
// Dense operands hold `width` consecutive floats for each vertex or feature.

#include <bgl_wcgcn/sparse_matrix.hpp>

#include <cstddef>
#include <cstdint>

namespace bgl_wcgcn::detail::kernels {

inline constexpr std::size_t cached_floats = 1 << 20;

/// Which entries survive dropout, a bit each, and what the survivors are multiplied by.
struct dropout_bits {
    const std::uint64_t* keep = nullptr; ///< Null keeps all. One spare word must follow the last.
    float scale = 1;
};

/// What `gather` makes of row r's sum, in place of storing it as it is:
/// inverse_degrees[r] (neighbours sum + slack in[r]) + self in[r] + base base_values[r].
struct walk_terms {
    const float* inverse_degrees;
    float neighbours;
    float slack;
    float self;
    float base;
    const float* base_values;
};

/// A range of rows of a sparse matrix, between two dense operands.
struct sparse_product {
    const sparse_matrix& matrix;
    std::size_t first_row;
    std::size_t last_row;
    dropout_bits dropout;
    std::size_t width;
    const float* in;
    float* out;
    const walk_terms* walk = nullptr;
};

/// out[r] = the sum over c of matrix(r, c) in[c].
void gather(const sparse_product& product);

/// out[c] += the sum over r of matrix(r, c) in[r].
void scatter(const sparse_product& product);

/// Scales each of `count` runs of `width` values, less any `centre`, to unit length, or to 0 if it
/// is too short.
void normalise(float* values, std::size_t width, std::size_t count, const float* centre);

/// For values of at most 0.
void exponentiate(float* values, std::size_t size);

/// Of one value or more.
float largest(const float* values, std::size_t size);

/// The sum of what each value exceeds its bar by.
float excess(const float* values, const float* bars, std::size_t size);

/// ReLU and then dropout, in place.
void rectify(float* values, std::size_t size, dropout_bits dropout);

/// Turns the gradient of `rectify`'s output into that of its input.
void rectify_backward(float* gradient, const float* output, std::size_t size, float scale);

/// One step of Adam, with the bias corrections folded into `rate` and `epsilon`.
struct adam_update {
    static constexpr float beta1 = 0.9F;
    static constexpr float beta2 = 0.999F;

    float rate;
    float epsilon;
    float weight_decay;
    std::size_t size;
    const float* gradient;
    float* mean;
    float* square;
    float* weights;
};

void adam(const adam_update& update);

} // namespace bgl_wcgcn::detail::kernels

#endif
