// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_OPTIONS_HPP
#define BGL_WCGCN_OPTIONS_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <cstddef>
#include <optional>

namespace bgl_wcgcn {

/// How `gcn_partition` learns the communities.
enum class method {
    automatic,   ///< Several kinds of evidence, weighed by what they show on this graph.
    paper,       ///< WC-GCN as published (Algorithm 2).
    gcn,         ///< One GCN trained on the seeds alone: the baseline.
    autoencoder, ///< A GCN that also learns to rebuild its input (Zhang and Xiao).
};

/// What a simple path of each length adds to SLP (Eq. 4).
/// The weights must be non-negative, non-increasing and of sum 1.
struct slp_weights {
    double one_edge = 0.6;
    double two_edges = 0.35;
    double three_edges = 0.05;
};

/// The parts of `method::automatic`. It needs no tuning; these are for ablations.
struct automatic_options {
    bool alignment = true;   ///< Prefer the feature axes on which adjacent vertices agree.
    bool smoothing = true;   ///< Smooth the features along the edges.
    bool poisson = true;     ///< Also spread the seeds' labels along the edges.
    bool doubt_seeds = true; ///< Learn less from a seed that the others contradict.
    bool table = true;       ///< From three seeds a community, also fit trees and a perceptron.
    std::size_t rounds = 6;  ///< Of self-training.
};

/// The two-layer network of Eq. 2 and its training, for `method::paper` and `method::gcn`.
struct gcn_options {
    std::size_t hidden_units = 16;
    std::size_t epochs = 200;
    double learning_rate = 0.01;
    double dropout = 0.5;       ///< On the input and the hidden layer, in steps of 1/256.
    double weight_decay = 5e-4; ///< On the first layer.
};

/// Which members of a community become its pseudo-labels.
enum class expansion {
    nearest_centre, ///< Those whose strength is nearest the centre's (Eq. 9).
    most_confident, ///< Those whose strength is largest (Eq. 10).
    none,           ///< The centre alone: Table 10's "w/o PLSet".
};

/// The steps that WC-GCN adds to a plain GCN.
struct paper_options {
    bool update_centres = true;      ///< False is Table 10's "w/o UpSC".
    std::size_t rounds = 10;         ///< Of Algorithm 1.
    std::size_t roulette_period = 3; ///< The last of every so many rounds draws; 0 never does.
    slp_weights slp{};
    bgl_wcgcn::expansion expansion = expansion::nearest_centre;
    std::optional<std::size_t> tau{}; ///< Pseudo-labels a community; by default from the graph.
};

enum class optimiser {
    adam,
    sgd, ///< Plain gradient descent, as in the paper. It wants a learning rate near 1.
};

/// The network of `method::autoencoder` and its training.
struct autoencoder_options {
    std::size_t layers = 2;    ///< Graph convolutions in the encoder.
    std::size_t width = 64;    ///< Of each of them, and of the decoder's hidden layer.
    double reconstruction = 1; ///< The weight of the reconstruction error in the loss.
    std::size_t epochs = 60;
    std::size_t self_training_rounds = 2; ///< On the surest vertices too, a third as long each.
    std::size_t pretraining_epochs = 0;   ///< For each layer on its own, beforehand.
    bgl_wcgcn::optimiser optimiser = optimiser::adam;
    double learning_rate = 0.01;
    double dropout = 0.5; ///< On the input of each convolution, in steps of 1/256.
    double weight_decay = 2e-3;
};

/// Options of `gcn_partition`, `select_centres` and `suggest_labels`.
struct partition_options {
    bgl_wcgcn::method method = method::automatic;
    automatic_options automatic{};
    gcn_options gcn{};
    paper_options paper{};
    autoencoder_options autoencoder{};
    unsigned threads = 0;   ///< At most so many; 0 is one a core. The result does not depend on it.
    bool keep_model = true; ///< False leaves the result's model empty, and saves a little time.
};

/// Throws `std::invalid_argument` for an option out of range. Every algorithm begins with it.
BGL_WCGCN_DECL void validate(const partition_options& options);

} // namespace bgl_wcgcn

#endif
