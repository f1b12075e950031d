// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/gcn/cross_entropy.hpp>
#include <bgl_wcgcn/src/gcn/encoder.hpp>
#include <bgl_wcgcn/src/gcn/trainer.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {
namespace {

memberships predict(graph_encoder& network)
{
    memberships found{.strengths = std::move(network.forward()),
                      .embedding = std::move(network.output(0))};
    require_finite(found.strengths);
    std::vector<vertex_id> silent;
    for (vertex_id v = 0; v < found.strengths.n_cols; ++v) {
        if (is_zero(column_of(found.strengths, v)))
            silent.push_back(v);
    }
    softmax_columns(found.strengths);
    for (const vertex_id v : silent)
        std::ranges::fill(column_of(found.strengths, v), 0.0F);
    return found;
}

} // namespace

memberships train_gcn(const network_input& input, const labelling& labels,
                      const gcn_options& options, random_stream random, monitor& watch)
{
    graph_encoder network(field_of(input, seed_vertices(labels), 2),
                          {options.hidden_units, labels.communities}, random.fork(0));

    {
        const stage training(0.6);
        for (std::size_t epoch = 0; epoch < options.epochs; ++epoch) {
            const stage one(epoch, options.epochs);
            matrix& logits = network.forward(options.dropout, random.fork(1 + epoch));
            const double loss = cross_entropy(logits, labels.vertices);
            network.backward(logits);
            network.weights(0).adam_step(options.learning_rate, options.weight_decay);
            network.weights(1).adam_step(options.learning_rate);
            if (!watch.report_epoch(epoch, options.epochs, loss))
                break;
        }
    }
    network.move_to(whole_field(input, 2));
    return predict(network);
}

} // namespace bgl_wcgcn::detail
