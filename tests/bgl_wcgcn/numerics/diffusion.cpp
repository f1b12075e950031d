// SPDX-License-Identifier: BSL-1.0

// What flows along the edges, against dense Armadillo expressions.

#include "support/random_matrices.hpp"

#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>
#include <bgl_wcgcn/src/numerics/nearby_labels.hpp>
#include <bgl_wcgcn/src/numerics/propagator.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>

#include <boost/test/unit_test.hpp>

namespace {

namespace engine = bgl_wcgcn::detail;
using namespace random_matrices;

struct labelled_graph {
    sparse_matrix adjacency = bgl_wcgcn::plant_graph({.sizes = {40}, .mixing = 0}).adjacency;
    matrix a = to_dense(adjacency);
    arma::fvec degrees = arma::sum(a, 1);
    engine::labelling seeds{{{0, 0}, {1, 1}, {2, 2}, {3, 0}, {4, 1}, {5, 2}}, 3};
    std::vector<std::uint32_t> everyone = engine::each_alone(40);

    /// A row a vertex, with a 1 in the column of each seed's label.
    matrix labels() const
    {
        matrix y(40, seeds.communities, arma::fill::zeros);
        for (const auto& [vertex, community] : seeds.vertices)
            y(vertex, community) = 1;
        return y;
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(diffusion, labelled_graph)

BOOST_AUTO_TEST_CASE(spread_labels_are_the_sum_of_the_walks_from_other_folds)
{
    const std::vector<std::uint32_t> fold{0, 0, 0, 1, 1, 1};
    const matrix step = a.each_col() / degrees;
    const matrix walks =
        (step + step * step + step * step * step) * arma::diagmat(1 / arma::sqrt(degrees));
    matrix heard(40, 40, arma::fill::ones);
    heard.submat(0, 0, 2, 2).zeros();
    heard.submat(3, 3, 5, 5).zeros();
    BOOST_TEST(close(engine::spread_labels(adjacency, seeds, fold, 3).columns(everyone),
                     ((walks % heard) * labels()).t()));
}

BOOST_AUTO_TEST_CASE(labels_around_leave_out_a_seeds_own)
{
    matrix two_hops = a * arma::diagmat(1 / degrees) * a;
    two_hops.diag().zeros();
    BOOST_TEST(
        close(engine::labels_at_one_hop(adjacency, seeds).columns(everyone), (a * labels()).t()));
    BOOST_TEST(close(engine::labels_at_two_hops(adjacency, seeds).columns(everyone),
                     (two_hops * labels()).t()));
}

BOOST_AUTO_TEST_CASE(many_labels_spread_in_strips_as_they_would_at_once)
{
    seeds = {{}, 36};
    std::vector<std::uint32_t> fold;
    matrix heard(40, 40, arma::fill::ones);
    for (std::uint32_t v = 0; v < 36; ++v) {
        seeds.vertices.push_back({v, v});
        fold.push_back(v % 5);
        for (std::uint32_t u = v % 5; u < 36; u += 5)
            heard(u, v) = 0;
    }
    const matrix step = a.each_col() / degrees;
    const matrix walks = (step + step * step) * arma::diagmat(1 / arma::sqrt(degrees));
    const matrix exact = ((walks % heard) * labels()).t();
    const matrix kept = engine::spread_labels(adjacency, seeds, fold, 2).columns(everyone);
    // The four least of a column give way to their mean.
    const matrix least = arma::sort(exact).eval().head_rows(4);
    BOOST_TEST(close(arma::sort(kept), arma::join_cols(arma::repmat(arma::mean(least), 4, 1),
                                                       arma::sort(exact).eval().tail_rows(32))));
    BOOST_TEST(arma::all(arma::max(arma::abs(kept - exact)) <= least.row(3) + 1e-5F));
}

BOOST_AUTO_TEST_CASE(labels_by_part_leave_out_a_seeds_own)
{
    std::vector<std::uint32_t> part(40);
    for (std::uint32_t v = 0; v < 40; ++v)
        part[v] = v % 4 / 3;
    matrix together(40, 40);
    for (std::size_t i = 0; i < together.n_elem; ++i)
        together[i] = i / 40 != i % 40 && part[i / 40] == part[i % 40] ? 1 : 0;
    const matrix logs = arma::log(together * labels() + 0.5F).t();
    BOOST_TEST(close(engine::labels_by_part(part, seeds, 1).columns(everyone),
                     logs.each_row() - arma::mean(logs, 0)));
}

BOOST_AUTO_TEST_CASE(a_hop_over_a_large_block_is_right_to_eight_bits)
{
    const sparse_matrix edges =
        bgl_wcgcn::plant_graph({.sizes = {26'000}, .mean_degree = 4, .mixing = 0}).adjacency;
    random_stream random(1);
    const matrix in = dense(41, edges.rows(), random);
    const matrix base = dense(41, edges.rows(), random);
    BOOST_REQUIRE(in.n_elem > engine::kernels::cached_floats);

    matrix out;
    engine::random_walk(edges, 3).step({0.7F, 0.5F, -0.2F, 0.1F}, in, base, out);
    float worst = 0;
    for (std::size_t v = 0; v < edges.rows(); v += 7) {
        arma::fvec sum = 0.5F * 3 * in.col(v);
        for (const std::uint32_t u : edges.row_indices(v))
            sum += 0.7F * in.col(u);
        sum =
            sum / static_cast<float>(edges.row_size(v) + 3) - 0.2F * in.col(v) + 0.1F * base.col(v);
        worst = std::max(worst, arma::abs(out.col(v) - sum).max());
    }
    BOOST_TEST(worst < 1.0F / 256);
}

BOOST_AUTO_TEST_CASE(a_sample_of_a_hubs_neighbours_stands_in_for_all)
{
    constexpr std::uint32_t leaves = 5 * engine::propagator::most_sources;
    sparse_matrix arcs{.columns = leaves + 1};
    for (std::uint32_t v = 0; v <= leaves; ++v, arcs.end_row())
        arcs.append(leaves, 1);
    const engine::propagator whole(engine::simple_undirected(arcs, false));
    const matrix in = arma::linspace<arma::frowvec>(1, 2, leaves + 1);
    matrix exact;
    whole.apply(in, exact);

    std::vector<std::uint32_t> read{leaves};
    const engine::propagator part = whole.restricted_to(read);
    matrix sampled;
    part.apply(engine::select_columns(in, read), sampled);
    BOOST_TEST(read.size() == engine::propagator::most_sources);
    BOOST_TEST(sampled[0] == exact[leaves], boost::test_tools::tolerance(1e-3F));
}

BOOST_AUTO_TEST_SUITE_END()
