// SPDX-License-Identifier: BSL-1.0

#include "support/random_matrices.hpp"

#include <bgl_wcgcn/src/gcn/cross_entropy.hpp>
#include <bgl_wcgcn/src/gcn/encoder.hpp>

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(gradients)

namespace engine = bgl_wcgcn::detail;
using namespace random_matrices;

/// A sparse weighted graph, so that two hops from the labels leave much of it out.
struct small_problem {
    random_stream random{11};
    matrix upper = arma::trimatu(arma::abs(dense(60, 60, random, 0.035)), 1);
    matrix adjacency = upper + upper.t();
    matrix features = dense(60, 90, random, 0.04);
    engine::network_input input = engine::gcn_input({to_sparse(adjacency), to_sparse(features)});
    std::vector<engine::labelled_vertex> labels{{3, 0}, {17, 1}, {29, 2}, {41, 1}};
    std::vector<engine::vertex_id> labelled{3, 17, 29, 41};

    engine::graph_encoder network(const std::vector<std::size_t>& widths) const
    {
        return {engine::field_of(input, labelled, widths.size()), widths, random.fork(0)};
    }
};

BOOST_FIXTURE_TEST_CASE(the_forward_pass_is_equation_2, small_problem)
{
    engine::graph_encoder whole(engine::whole_field(input, 2), {5, 3}, random);
    const matrix looped = adjacency + arma::eye<matrix>(60, 60);
    const matrix scale = arma::diagmat(1 / arma::sqrt(arma::sum(looped, 1)));
    const matrix a = scale * looped * scale;
    const matrix x = arma::normalise(features, 1, 1);
    const matrix hidden = arma::clamp(a * x * whole.weights(0).value.t(), 0, 1e9F);
    const matrix expected = a * hidden * whole.weights(1).value.t();
    BOOST_TEST(close(whole.forward(), expected.t(), 1e-6F));
}

BOOST_FIXTURE_TEST_CASE(gradients_match_finite_differences, small_problem)
{
    for (const auto& widths : {std::vector<std::size_t>{5, 3}, {4, 6, 3}}) {
        for (const double dropout : {0.0, 0.5}) {
            engine::graph_encoder net = network(widths);
            for (std::size_t layer = 0; layer < net.layers(); ++layer)
                net.weights(layer).value *= 3; // Away from ReLU's kink, in steps' terms.
            const auto loss = [&] {
                return engine::cross_entropy(net.forward(dropout, random.fork(1)), labels);
            };
            loss();
            net.backward(net.output(net.layers() - 1));

            for (std::size_t layer = 0; layer < net.layers(); ++layer) {
                engine::parameter& weights = net.weights(layer);
                matrix slope(arma::size(weights.value));
                for (std::size_t i = 0; i < slope.n_elem; ++i) {
                    constexpr float step = 2e-3F;
                    const float start = weights.value(i);
                    weights.value(i) = start + step;
                    const double above = loss();
                    weights.value(i) = start - step;
                    slope(i) = static_cast<float>((above - loss()) / (2 * step));
                    weights.value(i) = start;
                }
                BOOST_TEST(arma::norm(slope, "fro") > 1e-2F);
                BOOST_TEST(arma::norm(slope - weights.gradient, "fro") <
                           0.02F * arma::norm(slope, "fro"));
            }
        }
    }
}

BOOST_FIXTURE_TEST_CASE(the_receptive_field_gives_the_whole_graphs_gradients, small_problem)
{
    const engine::receptive_field field = engine::field_of(input, labelled, 2);
    BOOST_REQUIRE(field.input->rows() < 45U);
    BOOST_REQUIRE(field.features.size() < 80U);
    const arma::uvec touched = arma::conv_to<arma::uvec>::from(field.features);
    const arma::uvec targets = arma::conv_to<arma::uvec>::from(labelled);

    engine::graph_encoder whole(engine::whole_field(input, 2), {5, 3}, random);
    matrix logits = whole.forward().cols(targets);
    const double whole_loss = engine::cross_entropy(logits, labels);
    matrix padded(3, 60, arma::fill::zeros);
    padded.cols(targets) = logits;
    whole.backward(padded);

    engine::graph_encoder local = network({5, 3});
    local.weights(0).value = whole.weights(0).value.cols(touched);
    local.weights(1).value = whole.weights(1).value;
    BOOST_TEST(engine::cross_entropy(local.forward(), labels) == whole_loss,
               boost::test_tools::tolerance(1e-6));
    local.backward(local.output(1));

    matrix first_layer(5, 90, arma::fill::zeros);
    first_layer.cols(touched) = local.weights(0).gradient;
    BOOST_TEST(close(first_layer, whole.weights(0).gradient, 1e-7F));
    BOOST_TEST(close(local.weights(1).gradient, whole.weights(1).gradient, 1e-7F));
}

BOOST_FIXTURE_TEST_CASE(moving_to_the_whole_graph_keeps_the_outputs, small_problem)
{
    engine::graph_encoder net = network({5, 3});
    const matrix local = net.forward();
    net.move_to(engine::whole_field(input, 2));
    BOOST_TEST(close(engine::select_columns(net.forward(), labelled), local, 1e-7F));
}

BOOST_AUTO_TEST_SUITE_END()
