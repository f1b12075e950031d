// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/input.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/losses.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/model.hpp>

#include <utility>

namespace bgl_wcgcn::detail {
namespace {

/// Section 4.2.2: the mean squared change in the similarity of adjacent vertices' codes.
class convergence_meter {
public:
    explicit convergence_meter(const autoencoder_batch& batch)
        : batch_(batch), similarities_(batch.edges.size())
    {
    }

    double change(const matrix& codes)
    {
        double sum = 0;
        for (std::size_t i = 0; i < similarities_.size(); ++i) {
            const auto [u, v] = batch_.edges[i];
            const double now = arma::norm_dot(codes.unsafe_col(u), codes.unsafe_col(v));
            const double moved = now - std::exchange(similarities_[i], now);
            sum += moved * moved / static_cast<double>(similarities_.size());
        }
        return sum;
    }

private:
    const autoencoder_batch& batch_;
    std::vector<double> similarities_;
};

} // namespace

graph_autoencoder::graph_autoencoder(const network_input& input, const sparse_matrix& adjacency,
                                     const autoencoder_options& options, random_stream random,
                                     monitor& watch)
    : options_(options), random_(random),
      encoder_(whole_field(input, options.layers), std::vector(options.layers, options.width),
               random.fork(0)),
      decoder_hidden_(glorot_uniform(options.width, options.width, options.width, random.fork(1))),
      decoder_readout_(
          glorot_uniform(options.width, input.rows->columns, input.rows->columns, random.fork(2))),
      classifier_(matrix(0, options.width))
{
    if (options.pretraining_epochs > 0)
        pretrain(input, adjacency, watch);
}

// Section 3.4: each layer learns alone to rebuild its own input, through a mirrored layer.
void graph_autoencoder::pretrain(network_input input, const sparse_matrix& adjacency,
                                 monitor& watch)
{
    const autoencoder_batch batch = draw_batch(adjacency, *input.rows, {}, random_.fork(3));
    for (std::size_t l = 0; l < options_.layers && !watch.stopped(); ++l) {
        const stage one(0.2 / static_cast<double>(options_.layers));
        watch.enter(phase::embedding, l, options_.layers);
        const sparse_matrix rows = select_rows(*input.rows, batch.targets);
        graph_encoder layer(field_of(input, batch.targets, 1), {options_.width},
                            random_stream(random_.next()));
        parameter mirror(glorot_uniform(options_.width, rows.columns, rows.columns,
                                        random_stream(random_.next())));
        for (std::size_t epoch = 0; epoch < options_.pretraining_epochs; ++epoch) {
            matrix& output = layer.forward();
            kernels::rectify(output.memptr(), output.n_elem, {});
            const double error =
                reconstruction_loss(rows, 1, mirror.value, output, mirror.gradient, code_gradient_);
            kernels::rectify_backward(code_gradient_.memptr(), output.memptr(), output.n_elem, 1);
            layer.backward(code_gradient_);
            step(layer.weights(0), false);
            step(mirror, false);
            if (!watch.report_epoch(epoch, options_.pretraining_epochs, error))
                break;
        }
        layer.move_to(whole_field(input, 1));
        encoder_.weights(l).value = layer.weights(0).value;
        matrix& output = layer.forward();
        kernels::rectify(output.memptr(), output.n_elem, {});
        input.rows = as_input_rows(output);
    }
}

void graph_autoencoder::focus(const network_input& input, const autoencoder_batch& batch)
{
    encoder_.move_to(field_of(input, batch.targets, options_.layers));
    if (const std::size_t outputs = classifier_.value.n_rows; outputs < batch.labels.communities)
        classifier_ = parameter(arma::join_cols(
            classifier_.value, glorot_uniform(batch.labels.communities - outputs, options_.width,
                                              options_.width, random_stream(random_.next()))));
}

double graph_autoencoder::add_reconstruction(const autoencoder_batch& batch, const matrix& codes)
{
    const double weight = batch.labels.vertices.empty() ? 1 : options_.reconstruction;
    multiply(decoder_hidden_.value, codes, hidden_);
    kernels::rectify(hidden_.memptr(), hidden_.n_elem, {});
    const double error = reconstruction_loss(batch.rows, weight, decoder_readout_.value, hidden_,
                                             decoder_readout_.gradient, hidden_gradient_);
    kernels::rectify_backward(hidden_gradient_.memptr(), hidden_.memptr(), hidden_.n_elem, 1);
    outer_product(hidden_gradient_, codes, decoder_hidden_.gradient);
    multiply(decoder_hidden_.value.t(), hidden_gradient_, code_gradient_);
    return error;
}

double graph_autoencoder::add_classification(const labelling& labels, const matrix& codes)
{
    classifier_.gradient.zeros(arma::size(classifier_.value));
    if (labels.vertices.empty())
        return 0;
    const matrix known = select_columns(codes, seed_vertices(labels));
    matrix logits = product(classifier_.value, known);
    const double error = permutation_invariant_loss(logits, labels.vertices, labels.communities);
    outer_product(logits, known, classifier_.gradient);
    const matrix pull = product(classifier_.value.t(), logits);
    for (std::size_t i = 0; i < labels.vertices.size(); ++i)
        code_gradient_.unsafe_col(labels.vertices[i].vertex) += pull.unsafe_col(i);
    return error;
}

double graph_autoencoder::loss(const autoencoder_batch& batch, double dropout)
{
    const matrix& codes = encoder_.forward(dropout, random_stream(random_.next()));
    double total = add_reconstruction(batch, codes);
    total += add_classification(batch.labels, codes);
    encoder_.backward(code_gradient_);
    return total;
}

std::vector<parameter*> graph_autoencoder::parameters()
{
    std::vector all{&decoder_hidden_, &decoder_readout_};
    for (std::size_t l = 0; l < options_.layers; ++l)
        all.push_back(&encoder_.weights(l));
    if (!classifier_.value.empty())
        all.push_back(&classifier_);
    return all;
}

void graph_autoencoder::step(parameter& weights, bool labelled) const
{
    // Reconstruction alone pulls so much more gently than labels that full decay would win.
    const double decay = labelled ? options_.weight_decay : options_.weight_decay / 20;
    if (options_.optimiser == optimiser::adam)
        weights.adam_step(options_.learning_rate, decay);
    else
        weights.descent_step(options_.learning_rate, decay);
}

void graph_autoencoder::train(const network_input& input, const sparse_matrix& adjacency,
                              const labelling& labels, std::size_t epochs, monitor& watch)
{
    const autoencoder_batch batch =
        draw_batch(adjacency, *input.rows, labels, random_stream(random_.next()));
    focus(input, batch);
    convergence_meter convergence(batch);
    for (std::size_t epoch = 0; epoch < epochs && !watch.stopped(); ++epoch) {
        const stage one(epoch, epochs);
        const double total = loss(batch, options_.dropout);
        const double change = convergence.change(encoder_.output(options_.layers - 1));
        for (parameter* weights : parameters())
            step(*weights, !labels.vertices.empty());
        watch.report_epoch(epoch, epochs, total, change);
    }
    encoder_.move_to(whole_field(input, options_.layers));
}

matrix graph_autoencoder::codes()
{
    matrix all = std::move(encoder_.forward());
    require_finite(all);
    return all;
}

matrix graph_autoencoder::logits(const matrix& codes, const labelling& labels) const
{
    const auto naming =
        best_naming(product(classifier_.value, select_columns(codes, seed_vertices(labels))),
                    labels.vertices, labels.communities);
    return product(select_columns(classifier_.value.t(), naming).t(), codes);
}

void graph_autoencoder::serialize(archive& stored, unsigned)
{
    stored(random_, encoder_, decoder_hidden_, decoder_readout_, classifier_);
    const std::size_t width = options_.width;
    stored.insist(encoder_.layers() == options_.layers && classifier_.value.n_cols == width &&
                  arma::size(decoder_hidden_.value) == arma::size(width, width) &&
                  decoder_readout_.value.n_rows == width);
    for (std::size_t l = 0; l < options_.layers; ++l)
        stored.insist(arma::size(encoder_.weights(l).value) ==
                      arma::size(width, l == 0 ? inputs() : width));
}

} // namespace bgl_wcgcn::detail
