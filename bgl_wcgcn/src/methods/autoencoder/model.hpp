// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOENCODER_MODEL_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOENCODER_MODEL_HPP

#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/src/gcn/encoder.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/batch.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// Zhang and Xiao's model: graph convolutions give each vertex a code, from which a two-layer
/// perceptron rebuilds its input and a linear layer tells its community.
///
/// No weight belongs to a vertex, so a model trained on one snapshot can go on with the next.
class graph_autoencoder {
public:
    /// Starts at random, and pre-trains the layers on `input` if the options say so.
    graph_autoencoder(const network_input& input, const sparse_matrix& adjacency,
                      const autoencoder_options& options, random_stream random, monitor& watch);

    /// One that is yet to be loaded.
    explicit graph_autoencoder(const autoencoder_options& options) : options_(options), random_(0)
    {
    }

    /// Trains on from the present weights. Without labels, the loss is reconstruction alone.
    void train(const network_input& input, const sparse_matrix& adjacency, const labelling& labels,
               std::size_t epochs, monitor& watch);

    /// A column for each vertex of the input that it last trained on.
    matrix codes();

    /// A row for each of the labels' communities, under the naming that suits them best.
    matrix logits(const matrix& codes, const labelling& labels) const;

    /// Makes ready to train on `batch`.
    void focus(const network_input& input, const autoencoder_batch& batch);

    /// The loss on the batch in focus. Sets the gradient of each of `parameters`.
    double loss(const autoencoder_batch& batch, double dropout);

    std::vector<parameter*> parameters();

    std::size_t inputs() const { return decoder_readout_.value.n_cols; }

    void serialize(archive& stored, unsigned);

private:
    void pretrain(network_input input, const sparse_matrix& adjacency, monitor& watch);
    double add_reconstruction(const autoencoder_batch& batch, const matrix& codes);
    double add_classification(const labelling& labels, const matrix& codes);
    void step(parameter& weights, bool labelled) const;

    autoencoder_options options_;
    random_stream random_;
    graph_encoder encoder_;
    parameter decoder_hidden_;
    parameter decoder_readout_; ///< A column for each input.
    parameter classifier_;
    matrix code_gradient_;
    matrix hidden_;
    matrix hidden_gradient_;
};

} // namespace bgl_wcgcn::detail

#endif
