// SPDX-License-Identifier: BSL-1.0

// Each vector kernel against its Armadillo expression, on every instruction set at hand.

#include "support/random_matrices.hpp"

#include <bgl_wcgcn/src/gcn/dropout.hpp>
#include <bgl_wcgcn/src/gcn/parameter.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <boost/test/unit_test.hpp>
#include <hwy/targets.h>

BOOST_AUTO_TEST_SUITE(kernels)

namespace engine = bgl_wcgcn::detail;
using namespace random_matrices;

template <class Test>
void on_every_instruction_set(Test test)
{
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        BOOST_TEST_CONTEXT(hwy::TargetName(target))
        {
            test();
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

static float factor_of(engine::kernels::dropout_bits dropout, std::size_t entry)
{
    const bool kept =
        dropout.keep == nullptr || (dropout.keep[entry / 64] >> (entry % 64)) % 2 != 0;
    return kept ? dropout.scale : 0;
}

BOOST_AUTO_TEST_CASE(sparse_products_match_dense_ones)
{
    on_every_instruction_set([] {
        random_stream random(1);
        for (const std::size_t width : {1, 2, 3, 7, 8, 16, 17, 45, 64, 135, 272}) {
            for (const double rate : {0.0, 0.5, 0.3}) {
                matrix a = dense(9, 200, random, 0.7);
                a.row(4).zeros();
                const sparse_matrix sparse = to_sparse(a);
                engine::dropout_mask mask;
                mask.draw(sparse.entries(), rate, random.fork(width));
                std::size_t entry = 0;
                for (std::size_t row = 0; row < a.n_rows; ++row) {
                    for (const auto column : sparse.row_indices(row))
                        a(row, column) *= factor_of(mask.bits(), entry++);
                }

                const matrix per_column = dense(width, 200, random);
                const matrix per_row = dense(width, 9, random);
                matrix out;
                matrix scratch;
                engine::gather(sparse, per_column, out, mask.bits());
                BOOST_TEST(close(out, per_column * a.t()), "gather at width " << width);
                engine::scatter(sparse, per_row, out, scratch, mask.bits());
                BOOST_TEST(close(out, per_row * a), "scatter at width " << width);
            }
        }
    });
}

BOOST_AUTO_TEST_CASE(thin_products_match_armadillos_at_any_shape)
{
    on_every_instruction_set([] {
        random_stream random(3);
        for (const std::size_t rows : {1, 15, 16, 17, 33, 48, 65, 100}) {
            for (const auto& [inner, columns] : {std::pair{1, 1}, {13, 7}, {300, 17}}) {
                const matrix a = dense(rows, inner, random);
                const matrix b = dense(inner, columns, random);
                BOOST_TEST(close(engine::product(a, b), a * b), rows << " by " << inner);
                BOOST_TEST(close(engine::outer_product(a, b.t()), a * b), rows << " by " << inner);
            }
        }
        BOOST_TEST(engine::product(matrix(20, 0), matrix(0, 9)).is_zero());
        BOOST_TEST(engine::outer_product(matrix(20, 0), matrix(9, 0)).is_zero());
    });
}

BOOST_AUTO_TEST_CASE(an_operand_beyond_the_cache_gives_the_same_product)
{
    random_stream random(8);
    const matrix a = dense(40, 30'000, random, 0.001);
    const matrix in = dense(45, 30'000, random);
    const matrix expected = in * a.t();
    const sparse_matrix sparse = to_sparse(a);
    on_every_instruction_set([&] {
        matrix out;
        engine::gather(sparse, in, out);
        BOOST_TEST(close(out, expected));
    });
}

BOOST_AUTO_TEST_CASE(a_step_of_the_walk_blends_its_terms)
{
    on_every_instruction_set([] {
        random_stream random(6);
        const matrix a = arma::abs(dense(30, 30, random, 0.3));
        const sparse_matrix sparse = to_sparse(a);
        const matrix inverse = arma::diagmat(1 / (arma::sum(a, 1) + 2));
        for (const std::size_t width : {1, 7, 16, 45, 135}) {
            const matrix in = dense(width, 30, random);
            matrix out = dense(width, 30, random);
            const matrix expected =
                (0.5F * in * a.t() + 0.3F * 2 * in) * inverse - 0.2F * in + 0.7F * out;
            engine::random_walk(sparse, 2).step({0.5F, 0.3F, -0.2F, 0.7F}, in, out, out);
            BOOST_TEST(close(out, expected), "width " << width);
        }
    });
}

BOOST_AUTO_TEST_CASE(columns_are_normalised_unless_they_are_zero)
{
    on_every_instruction_set([] {
        random_stream random(7);
        for (const std::size_t width : {1, 7, 8, 45}) {
            matrix m = dense(width, 10, random);
            m.col(3).zeros();
            const matrix expected = arma::normalise(m);
            engine::normalise_columns(m);
            BOOST_TEST(close(m, expected), "width " << width);
            const arma::fvec centre = dense(width, 1, random);
            engine::normalise_columns(m, centre);
            BOOST_TEST(close(m, arma::normalise(expected.each_col() - centre)), "width " << width);
        }
    });
}

BOOST_AUTO_TEST_CASE(softmax_argmax_and_excess_are_right_at_any_length)
{
    on_every_instruction_set([] {
        random_stream random(3);
        for (const std::size_t rows : {1, 3, 16, 33, 150}) {
            const matrix scores = 200 * dense(rows, 9, random, 0.8);
            matrix shares = scores;
            engine::softmax_columns(shares);
            const matrix odds = arma::exp(scores.each_row() - arma::max(scores, 0));
            BOOST_TEST(close(shares, arma::normalise(odds, 1), 1e-6F));
            for (std::size_t v = 1; v < scores.n_cols; ++v) {
                BOOST_TEST(engine::argmax(engine::column_of(scores, v)) ==
                           scores.col(v).index_max());
                BOOST_TEST(engine::kernels::excess(scores.colptr(v), scores.colptr(0), rows) ==
                               arma::accu(arma::max(scores.col(v), scores.col(0)) - scores.col(0)),
                           boost::test_tools::tolerance(1e-5F));
            }
        }
    });
}

BOOST_AUTO_TEST_CASE(rectify_is_relu_then_dropout)
{
    on_every_instruction_set([] {
        random_stream random(2);
        for (const double rate : {0.0, 0.5}) {
            const matrix input = dense(7, 29, random);
            engine::dropout_mask mask;
            mask.draw(input.n_elem, rate, random);
            matrix slope(arma::size(input));
            for (std::size_t i = 0; i < input.n_elem; ++i)
                slope(i) = input(i) > 0 ? factor_of(mask.bits(), i) : 0;

            matrix output = input;
            engine::kernels::rectify(output.memptr(), output.n_elem, mask.bits());
            BOOST_TEST(close(output, input % slope));

            const matrix above = dense(7, 29, random);
            matrix gradient = above;
            engine::kernels::rectify_backward(gradient.memptr(), output.memptr(), output.n_elem,
                                              mask.bits().scale);
            BOOST_TEST(close(gradient, above % slope));
        }
    });
}

BOOST_AUTO_TEST_CASE(adam_follows_kingma_and_ba)
{
    on_every_instruction_set([] {
        random_stream random(3);
        matrix expected = dense(5, 11, random);
        engine::parameter weights(expected);
        matrix mean(5, 11, arma::fill::zeros);
        matrix square = mean;
        for (int step = 1; step <= 6; ++step) {
            weights.gradient = dense(5, 11, random);
            const matrix gradient = weights.gradient + 0.1F * expected;
            mean = 0.9F * mean + 0.1F * gradient;
            square = 0.999F * square + 0.001F * gradient % gradient;
            expected -= 0.05F * mean / (1 - std::pow(0.9, step)) /
                        (arma::sqrt(square / (1 - std::pow(0.999, step))) + 1e-8F);
            weights.adam_step(0.05, 0.1);
            BOOST_TEST(close(weights.value, expected));
        }
    });
}

BOOST_AUTO_TEST_CASE(dropout_keeps_the_share_asked_for)
{
    constexpr std::size_t size = 100'000;
    for (const double rate : {0.1, 0.25, 0.5, 0.8}) {
        engine::dropout_mask mask;
        mask.draw(size, rate, random_stream(4));
        double kept = 0;
        for (std::size_t i = 0; i < size; ++i)
            kept += factor_of(mask.bits(), i) > 0 ? 1 : 0;
        BOOST_TEST(std::abs(kept / size - (1 - rate)) < 0.008);
        BOOST_TEST(std::abs(kept / size * mask.bits().scale - 1) < 0.025);
    }
}

BOOST_AUTO_TEST_CASE(large_products_are_right_and_the_same_on_any_number_of_threads)
{
    random_stream random(5);
    const matrix a = dense(6000, 60, random, 0.6);
    const sparse_matrix sparse = to_sparse(a);
    const matrix wide = dense(48, 6000, random);
    const matrix small = dense(48, 60, random);
    const auto products = [&](unsigned threads) {
        const engine::engine_scope scope(threads);
        std::vector<matrix> out(5);
        matrix scratch;
        engine::gather(sparse, small, out[0]);
        engine::scatter(sparse, wide, out[1], scratch);
        engine::multiply(small, a.t(), out[2]);
        engine::outer_product(wide, a.t(), out[3]);
        engine::outer_product(wide, wide, out[4]);
        return out;
    };
    const std::vector<matrix> expected{small * a.t(), wide * a, small * a.t(), wide * a,
                                       wide * wide.t()};
    const auto serial = products(1);
    const auto parallel = products(2);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        BOOST_TEST(close(serial[i], expected[i], 1e-3F));
        BOOST_TEST(close(serial[i], parallel[i], 0));
    }
}

BOOST_AUTO_TEST_CASE(an_allocated_matrix_starts_a_cache_line_and_behaves_like_any_other)
{
    for (const std::size_t columns : {100, 101, 70'000}) {
        matrix m = engine::zero_matrix(16, columns);
        BOOST_TEST(reinterpret_cast<std::uintptr_t>(m.memptr()) % 64 == 0U);
        const float* const block = m.memptr();
        m += 1;
        matrix moved = std::move(m);
        BOOST_TEST(moved.memptr() == block);
        moved.resize(17, columns);
        BOOST_TEST(arma::accu(moved) == 16.0F * static_cast<float>(columns));
    }
}

BOOST_AUTO_TEST_SUITE_END()
