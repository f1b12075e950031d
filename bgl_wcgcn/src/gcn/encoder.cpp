// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/gcn/encoder.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

graph_encoder::graph_encoder(receptive_field field, const std::vector<std::size_t>& widths,
                             random_stream random)
    : field_(std::move(field))
{
    for (std::size_t l = 0; l < widths.size(); ++l) {
        const std::size_t inputs = l == 0 ? field_.all_features : widths[l - 1];
        const std::size_t stored = l == 0 ? field_.features.size() : inputs;
        layers_.push_back({parameter(glorot_uniform(widths[l], inputs, stored, random.fork(l)))});
    }
}

matrix& graph_encoder::forward(double dropout, random_stream random)
{
    // The first layer narrows its sparse input before the hop. The others hop first, since each
    // hop leaves fewer vertices.
    convolution& first = layers_.front();
    first.input_mask.draw(field_.input->entries(), dropout, random.fork(0));
    gather(*field_.input, first.weights.value, first.between, first.input_mask.bits());
    field_.hops.front().apply(first.between, first.output);

    for (std::size_t l = 1; l < layers(); ++l) {
        convolution& layer = layers_[l];
        matrix& input = layers_[l - 1].output;
        layer.input_mask.draw(input.n_elem, dropout, random.fork(l));
        kernels::rectify(input.memptr(), input.n_elem, layer.input_mask.bits());
        field_.hops[l].apply(input, layer.between);
        multiply(layer.weights.value, layer.between, layer.output);
    }
    return layers_.back().output;
}

void graph_encoder::backward(const matrix& output_gradient)
{
    const matrix* gradient = &output_gradient;
    for (std::size_t l = layers() - 1; l > 0; --l) {
        convolution& layer = layers_[l];
        convolution& below = layers_[l - 1];
        outer_product(*gradient, layer.between, layer.weights.gradient);
        layer.transposed = layer.weights.value.t();
        multiply(layer.transposed, *gradient, layer.between_gradient);
        field_.hops[l].apply_transposed(layer.between_gradient, below.output_gradient);
        kernels::rectify_backward(below.output_gradient.memptr(), below.output.memptr(),
                                  below.output.n_elem, layer.input_mask.bits().scale);
        gradient = &below.output_gradient;
    }
    convolution& first = layers_.front();
    field_.hops.front().apply_transposed(*gradient, first.between_gradient);
    scatter(*field_.input, first.between_gradient, first.weights.gradient, scratch_,
            first.input_mask.bits());
}

void graph_encoder::move_to(receptive_field field)
{
    const matrix& former = weights(0).value;
    matrix moved = zero_matrix(former.n_rows, field.features.size());
    auto place = field.features.begin();
    for (std::size_t column = 0; column < former.n_cols; ++column) {
        place = std::lower_bound(place, field.features.end(), field_.features[column]);
        if (place != field.features.end() && *place == field_.features[column])
            std::ranges::copy(column_of(former, column),
                              moved.colptr(place - field.features.begin()));
    }
    weights(0) = parameter(std::move(moved));
    field_ = std::move(field);
}

void graph_encoder::serialize(archive& stored, unsigned)
{
    layers_.resize(stored.count(layers()));
    for (convolution& layer : layers_)
        stored(layer.weights);
    stored(field_.features);
    stored.insist(layers() != 0 && field_.features.size() == weights(0).value.n_cols);
}

} // namespace bgl_wcgcn::detail
