// SPDX-License-Identifier: BSL-1.0

#include "support/random_matrices.hpp"

#include <bgl_wcgcn/algorithms/partition_metrics.hpp>
#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/gcn/cross_entropy.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/input.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/losses.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/partition.hpp>
#include <bgl_wcgcn/src/runtime/float_mode.hpp>

#include <boost/test/unit_test.hpp>

#include <numeric>

BOOST_AUTO_TEST_SUITE(autoencoder)

namespace wc = bgl_wcgcn;
namespace engine = bgl_wcgcn::detail;
using namespace random_matrices;

/// Three planted communities with words, and two seeds in each.
struct planted_problem {
    wc::planted_graph planted = wc::plant_graph({.sizes = {30, 30, 30},
                                                 .mixing = 0.1,
                                                 .features = wc::planted_features::words,
                                                 .feature_columns = 24,
                                                 .words_per_vertex = 6,
                                                 .signal = 0.5});
    engine::snapshot graph{planted.adjacency, planted.features};
    engine::labelling seeds{{}, 3};
    std::vector<wc::progress> reports;

    planted_problem()
    {
        std::vector<int> taken(3);
        for (engine::vertex_id v = 0; v < planted.vertices(); ++v) {
            if (++taken[planted.community[v]] <= 2)
                seeds.vertices.push_back({v, planted.community[v]});
        }
    }

    /// The number of vertices that get their planted community, by name.
    std::size_t right_with(const wc::autoencoder_options& options)
    {
        reports.clear();
        engine::monitor watch({0,
                               [&](const wc::progress& now) {
                                   reports.push_back(now);
                                   return true;
                               }},
                              engine::float_mode_scope().former(), graph.entries());
        const auto found = engine::strongest(
            engine::autoencoder_partition(graph, seeds, options, random_stream(1), watch)
                .strengths);
        return std::inner_product(found.begin(), found.end(), planted.community.begin(),
                                  std::size_t{0}, std::plus{}, std::equal_to{});
    }
};

BOOST_AUTO_TEST_CASE(the_loss_is_the_least_over_all_permutations)
{
    random_stream random(3);
    for (std::size_t trial = 0; trial < 40; ++trial) {
        const std::size_t communities = 2 + trial % 4;
        const std::size_t outputs =
            communities + trial / 4 % 2; // A warm model may have spare ones.
        const matrix logits = 4 * dense(outputs, 12, random);
        std::vector<engine::labelled_vertex> labels;
        for (engine::vertex_id v = 0; v < 12; ++v)
            labels.push_back({v, static_cast<engine::community_id>(
                                     v < communities ? v : random.below(communities))});

        std::vector<engine::community_id> naming(outputs);
        std::iota(naming.begin(), naming.end(), 0);
        double least = 1e9;
        do {
            auto renamed = labels;
            for (auto& label : renamed)
                label.community = naming[label.community];
            matrix copy = logits;
            least = std::min(least, engine::cross_entropy(copy, renamed));
        } while (std::ranges::next_permutation(naming).found);

        matrix copy = logits;
        BOOST_TEST(engine::permutation_invariant_loss(copy, labels, communities) == least,
                   boost::test_tools::tolerance(1e-5));
    }
}

BOOST_AUTO_TEST_CASE(the_reconstruction_error_is_that_of_the_dense_formula)
{
    random_stream random(4);
    const matrix rows = dense(20, 30, random, 0.2);
    const matrix readout = dense(5, 30, random);
    const matrix hidden = dense(5, 20, random);
    matrix readout_gradient;
    matrix hidden_gradient;
    const double error = engine::reconstruction_loss(to_sparse(rows), 3, readout, hidden,
                                                     readout_gradient, hidden_gradient);

    const matrix residual = readout.t() * hidden - rows.t();
    BOOST_TEST(error == 3.0 * arma::dot(residual, residual) / 20,
               boost::test_tools::tolerance(1e-5));
    BOOST_TEST(close(readout_gradient, 0.3F * hidden * residual.t()));
    BOOST_TEST(close(hidden_gradient, 0.3F * readout * residual));
}

BOOST_FIXTURE_TEST_CASE(gradients_match_finite_differences, planted_problem)
{
    const engine::network_input input = engine::autoencoder_input(graph, random_stream(0));
    const auto batch = engine::draw_batch(graph.adjacency, *input.rows, seeds, random_stream(0));
    for (const std::size_t layers : {1, 3}) {
        engine::monitor unwatched;
        engine::graph_autoencoder model(input, graph.adjacency, {.layers = layers, .width = 5},
                                        random_stream(2), unwatched);
        model.focus(input, batch);
        for (engine::parameter* weights : model.parameters())
            weights->value *= 2; // Away from ReLU's kink, in steps' terms.

        BOOST_TEST_REQUIRE(model.parameters().size() == layers + 3);
        for (engine::parameter* weights : model.parameters()) {
            matrix slope(arma::size(weights->value));
            for (std::size_t i = 0; i < slope.n_elem; ++i) {
                constexpr float step = 2e-3F;
                const float start = weights->value(i);
                weights->value(i) = start + step;
                const double above = model.loss(batch, 0);
                weights->value(i) = start - step;
                slope(i) = static_cast<float>((above - model.loss(batch, 0)) / (2 * step));
                weights->value(i) = start;
            }
            model.loss(batch, 0);
            BOOST_TEST(arma::norm(slope, "fro") > 1e-2F);
            BOOST_TEST(arma::norm(slope - weights->gradient, "fro") <
                       0.02F * arma::norm(slope, "fro"));
        }
    }
}

BOOST_FIXTURE_TEST_CASE(either_optimiser_gives_the_seeds_own_names, planted_problem)
{
    for (int renaming = 0; renaming < 3; ++renaming) {
        BOOST_TEST(right_with({.width = 16}) >= 85U);
        BOOST_TEST(
            right_with({.width = 16, .optimiser = wc::optimiser::sgd, .learning_rate = 0.5}) >=
            85U);
        for (auto& community : planted.community)
            community = (community + 1) % 3;
        for (auto& seed : seeds.vertices)
            seed.community = planted.community[seed.vertex];
    }
}

BOOST_FIXTURE_TEST_CASE(clusters_its_own_codes_where_there_are_no_seeds, planted_problem)
{
    for (const auto& features :
         {planted.features, wc::sparse_matrix{.offsets = std::vector<std::uint64_t>(91)}}) {
        engine::monitor unwatched;
        const auto found = engine::autoencoder_partition({planted.adjacency, features}, {{}, 3}, {},
                                                         random_stream(1), unwatched);
        BOOST_TEST(wc::matched_accuracy(engine::strongest(found.strengths), planted.community) >
                   0.95);
    }
}

BOOST_FIXTURE_TEST_CASE(each_layer_is_pretrained_in_turn, planted_problem)
{
    BOOST_TEST(right_with({.layers = 3, .width = 16, .pretraining_epochs = 20}) >= 85U);
    for (std::size_t layer = 0; layer < 3; ++layer) {
        const wc::progress& first = reports.at(20 * layer);
        const wc::progress& last = reports.at(20 * layer + 19);
        BOOST_CHECK(first.phase == wc::phase::embedding && first.step == layer &&
                    last.step == layer);
        BOOST_TEST(last.loss < 0.9 * first.loss);
    }
}

BOOST_FIXTURE_TEST_CASE(the_similarities_settle, planted_problem)
{
    right_with({.width = 16, .self_training_rounds = 0, .dropout = 0});
    BOOST_TEST_REQUIRE(reports.size() == 60U);
    BOOST_TEST(reports.back().change > 0);
    BOOST_TEST(reports.back().change < reports[1].change / 20);
}

BOOST_FIXTURE_TEST_CASE(divergence_is_an_error, planted_problem)
{
    BOOST_CHECK_THROW(right_with({.optimiser = wc::optimiser::sgd, .learning_rate = 1e6}),
                      std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
