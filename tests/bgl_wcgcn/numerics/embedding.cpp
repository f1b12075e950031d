// SPDX-License-Identifier: BSL-1.0

// The default method's numerical parts against dense Armadillo expressions.

#include "support/random_matrices.hpp"

#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/numerics/nearest_neighbours.hpp>
#include <bgl_wcgcn/src/numerics/ridge.hpp>
#include <bgl_wcgcn/src/numerics/spectral_edge.hpp>
#include <bgl_wcgcn/src/numerics/spectrum.hpp>

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(embedding)

namespace engine = bgl_wcgcn::detail;
using namespace random_matrices;

BOOST_AUTO_TEST_CASE(the_spectrum_is_that_of_the_regularised_walk)
{
    for (const float sign : {1.0F, -1.0F}) {
        const sparse_matrix adjacency =
            bgl_wcgcn::plant_graph(
                {.sizes = {60, 50, 40}, .mean_degree = 16, .mixing = sign > 0 ? 0.1 : 1})
                .adjacency;
        const matrix a = to_dense(adjacency);
        const arma::fvec degrees = arma::sum(a, 1) + 0.35F * arma::accu(a) / 150;
        const arma::fvec exact = arma::sort(
            arma::eig_sym(matrix(sign * a / arma::sqrt(degrees * degrees.t()))), "descend");

        const auto [values, rows] =
            engine::extreme_spectrum(adjacency, {4, sign}, {}, random_stream(1)).axes;
        for (std::size_t i = 0; i < 2; ++i) {
            BOOST_TEST(std::abs(values[i] - exact[i]) < 2e-3);
            const arma::fvec vector = arma::normalise(rows.row(i).t());
            BOOST_TEST(arma::norm(sign * (a * vector) / degrees - values[i] * vector) < 0.03);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_spectrum_of_a_random_graph_ends_where_the_cavity_method_says)
{
    for (const double degree : {3, 6, 20}) {
        const sparse_matrix adjacency =
            bgl_wcgcn::plant_graph({.sizes = {700}, .mean_degree = degree, .mixing = 0}).adjacency;
        const matrix a = to_dense(adjacency);
        const arma::fvec degrees = arma::sum(a, 1) + 0.5F * degree;
        const arma::fvec exact = arma::eig_sym(matrix(a / arma::sqrt(degrees * degrees.t())));
        const double edge = engine::spectral_edge(
            adjacency, degree / 2,
            arma::conv_to<std::vector<std::uint32_t>>::from(arma::find(arma::sum(a, 1))));
        for (const float end : {-exact.front(), exact[exact.size() - 2]})
            BOOST_TEST((end < edge && end > 0.96 * edge), end << " beside " << edge);
    }
}

BOOST_AUTO_TEST_CASE(the_classifier_is_ridge_regression_and_can_leave_one_out)
{
    random_stream random(2);
    const std::vector<engine::view> views{{engine::share_block(dense(4, 12, random)), 0.25F},
                                          {engine::share_block(dense(7, 12, random)), 0.75F}};
    std::vector<engine::example> examples;
    matrix targets(3, 12, arma::fill::value(-1.0F / 3));
    arma::fvec weights(12);
    for (std::uint32_t v = 0; v < 12; ++v) {
        weights[v] = static_cast<float>(v + 1) / 78;
        targets(v % 3, v) += 1;
        examples.push_back({v, v % 3, weights[v]});
    }
    const auto ridge = [&](const arma::fvec& w) {
        matrix scores(3, 12, arma::fill::zeros);
        for (const auto& [points, share, trace] : views) {
            const matrix& x = *points;
            const matrix gram =
                x * arma::diagmat(w) * x.t() + 0.1F * matrix(x.n_rows, x.n_rows, arma::fill::eye);
            scores += share * targets * arma::diagmat(w) * x.t() * arma::solve(gram, x);
        }
        return scores;
    };

    const engine::ridge_classifier fitted(views, examples, 3, 0.3F);
    BOOST_TEST(close(fitted.scores(views), ridge(weights)));
    const matrix held_out = fitted.held_out_scores(views, 12);
    for (std::size_t v = 0; v < 12; ++v) {
        arma::fvec without = weights;
        without[v] = 0;
        BOOST_TEST(close(held_out.col(v), ridge(without).col(v)));
    }
}

BOOST_AUTO_TEST_CASE(nearest_neighbours_are_those_of_a_full_sort)
{
    random_stream random(3);
    const matrix points = arma::normalise(dense(5, 150, random));
    matrix expected(150, 150, arma::fill::zeros);
    for (std::size_t v = 0; v < 150; ++v) {
        const arma::uvec order = arma::sort_index(points.t() * points.col(v), "descend");
        for (std::size_t rank = 1; rank <= 6; ++rank)
            expected(v, order[rank]) = expected(order[rank], v) = 1;
    }
    BOOST_TEST(close(to_dense(engine::nearest_neighbours(points, 6)), expected, 0));
}

BOOST_AUTO_TEST_SUITE_END()
