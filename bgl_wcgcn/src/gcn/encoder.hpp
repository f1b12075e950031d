// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GCN_ENCODER_HPP
#define BGL_WCGCN_SRC_GCN_ENCODER_HPP

#include <bgl_wcgcn/src/gcn/dropout.hpp>
#include <bgl_wcgcn/src/gcn/parameter.hpp>
#include <bgl_wcgcn/src/gcn/receptive_field.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// A stack of graph convolutions (Eq. 1), with ReLU between them and none after the last.
///
/// It owns the buffers of both passes, which keep their size from one epoch to the next.
class graph_encoder {
public:
    graph_encoder() = default;

    /// `widths` holds the output width of each of the field's hops.
    graph_encoder(receptive_field field, const std::vector<std::size_t>& widths,
                  random_stream random);

    /// A column for each of the field's targets, which the caller may turn into its gradient.
    matrix& forward(double dropout = 0, random_stream random = random_stream(0));

    /// Sets every layer's gradient from that of the latest `forward`'s output.
    void backward(const matrix& output_gradient);

    /// Moves to another field of the same features. Those not in the former one get weight 0,
    /// which is where weight decay would have taken them.
    void move_to(receptive_field field);

    std::size_t layers() const { return layers_.size(); }
    parameter& weights(std::size_t layer) { return layers_[layer].weights; }
    matrix& output(std::size_t layer) { return layers_[layer].output; }

    /// The weights alone: a loaded encoder must be moved to a field.
    void serialize(archive& stored, unsigned);

private:
    struct convolution {
        parameter weights{};
        dropout_mask input_mask{};
        matrix between{}; ///< After one of its two products, the hop and the weights.
        matrix output{};
        matrix transposed{};
        matrix between_gradient{};
        matrix output_gradient{};
    };

    receptive_field field_;
    std::vector<convolution> layers_;
    matrix scratch_;
};

} // namespace bgl_wcgcn::detail

#endif
