// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/gcn/parameter.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>
#include <stdexcept>

namespace bgl_wcgcn::detail {

void parameter::adam_step(double learning_rate, double weight_decay)
{
    using kernels::adam_update;
    if (steps_ == 0) {
        mean_ = zero_matrix(value.n_rows, value.n_cols);
        square_ = zero_matrix(value.n_rows, value.n_cols);
    }
    ++steps_;
    const double mean_bias = 1 - std::pow(adam_update::beta1, steps_);
    const double root_square_bias = std::sqrt(1 - std::pow(adam_update::beta2, steps_));
    for_each_block(value.n_elem, value.n_elem * 8, [&](std::size_t first, std::size_t last) {
        kernels::adam({.rate = static_cast<float>(learning_rate * root_square_bias / mean_bias),
                       .epsilon = static_cast<float>(1e-8 * root_square_bias),
                       .weight_decay = static_cast<float>(weight_decay),
                       .size = last - first,
                       .gradient = gradient.memptr() + first,
                       .mean = mean_.memptr() + first,
                       .square = square_.memptr() + first,
                       .weights = value.memptr() + first});
    });
}

void parameter::descent_step(double learning_rate, double weight_decay)
{
    value -=
        static_cast<float>(learning_rate) * (gradient + static_cast<float>(weight_decay) * value);
}

void parameter::serialize(archive& stored, unsigned)
{
    stored(value, mean_, square_, steps_);
    stored.insist(steps_ == 0 || (steps_ > 0 && arma::size(mean_) == arma::size(value) &&
                                  arma::size(square_) == arma::size(value)));
}

void require_finite(const matrix& output)
{
    if (!output.is_finite())
        throw std::invalid_argument("training diverged: lower the learning rate");
}

matrix glorot_uniform(std::size_t outputs, std::size_t inputs, std::size_t columns,
                      random_stream random)
{
    const double limit = std::sqrt(6 / static_cast<double>(outputs + inputs));
    matrix weights;
    weights.set_size(outputs, columns);
    for (float& weight : weights)
        weight = static_cast<float>(limit * (2 * random.uniform() - 1));
    return weights;
}

} // namespace bgl_wcgcn::detail
