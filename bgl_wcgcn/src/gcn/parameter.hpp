// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GCN_PARAMETER_HPP
#define BGL_WCGCN_SRC_GCN_PARAMETER_HPP

#include <bgl_wcgcn/src/numerics/matrix.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// A weight matrix with its gradient and Adam's running moments.
class parameter {
public:
    matrix value;
    matrix gradient;

    parameter() = default;
    explicit parameter(matrix start) : value(std::move(start)) {}

    /// One step of Adam, on the gradient plus `weight_decay` times the weights.
    void adam_step(double learning_rate, double weight_decay = 0);

    /// One step of plain gradient descent, likewise.
    void descent_step(double learning_rate, double weight_decay = 0);

    void serialize(archive& stored, unsigned);

private:
    matrix mean_;
    matrix square_;
    double steps_ = 0;
};

/// Throws `std::invalid_argument` if training has diverged.
void require_finite(const matrix& output);

/// Glorot's uniform start for a layer, of which only `columns` inputs are stored.
matrix glorot_uniform(std::size_t outputs, std::size_t inputs, std::size_t columns,
                      random_stream random);

} // namespace bgl_wcgcn::detail

#endif
