// SPDX-License-Identifier: BSL-1.0

// Each hot loop beside its plain form, on one thread. performance.py makes the table: a benchmark
// NAME/ours has a peer NAME/plain, and counts either the bytes that it must move or its
// multiply-adds.

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/planted_graph.hpp>
#include <bgl_wcgcn/src/centres/importance.hpp>
#include <bgl_wcgcn/src/gcn/parameter.hpp>
#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <benchmark/benchmark.h>

#include <sstream>

namespace {

namespace wc = bgl_wcgcn;
using namespace wc::detail;

wc::planted_graph planted(std::size_t vertices)
{
    return wc::plant_graph({.sizes = std::vector<std::size_t>(10, vertices / 10),
                            .mean_degree = 20,
                            .mixing = 0.45,
                            .degree_skew = 0.33,
                            .features = wc::planted_features::words,
                            .feature_columns = 1000});
}

const wc::planted_graph& small_graph()
{
    static const wc::planted_graph graph = planted(20'000);
    return graph;
}

const wc::planted_graph& large_graph()
{
    static const wc::planted_graph graph = planted(1'000'000);
    return graph;
}

/// Armadillo stores by column, so the same arrays give the transpose.
arma::sp_fmat transposed_in_armadillo(const wc::sparse_matrix& a)
{
    return {arma::conv_to<arma::uvec>::from(a.indices), arma::conv_to<arma::uvec>::from(a.offsets),
            arma::fvec(a.values), a.columns, a.rows()};
}

template <class Work>
void measure(benchmark::State& state, const char* unit, std::size_t amount, Work work)
{
    const engine_scope scope(1);
    work(); // The first pass allocates.
    for ([[maybe_unused]] const auto pass : state) {
        work();
        benchmark::ClobberMemory();
    }
    state.counters[unit] = benchmark::Counter(static_cast<double>(amount),
                                              benchmark::Counter::kIsIterationInvariantRate);
}

void machine_bytes(benchmark::State& state)
{
    matrix from = random_matrix(64, 1 << 20, random_stream(0));
    matrix to = random_matrix(64, 1 << 20, random_stream(1));
    measure(state, "bytes", 3 * sizeof(float) * to.n_elem, [&] { to += from; });
}

/// What a hop can hope for: two cache lines at a time, from anywhere in as large an array.
void machine_scattered_bytes(benchmark::State& state)
{
    const matrix from = random_matrix(32, 1 << 20, random_stream(0));
    const random_stream random(1);
    const auto column = [&](std::size_t i) { return from.colptr(random.at(i) % (1 << 20)); };
    measure(state, "bytes", sizeof(float) * from.n_elem, [&] {
        for (std::size_t i = 0; i < from.n_cols; ++i) {
            __builtin_prefetch(column(i + 64));
            __builtin_prefetch(column(i + 64) + 16);
            benchmark::DoNotOptimize(column(i)[0] + column(i)[16]);
        }
    });
}

void machine_multiply_adds(benchmark::State& state)
{
    const matrix a = random_matrix(1024, 1024, random_stream(0));
    matrix out;
    measure(state, "multiply_adds", a.n_elem * a.n_rows, [&] { out = a * a; });
}

void gather_with(benchmark::State& state, const wc::sparse_matrix& a, std::size_t width, bool plain,
                 bool from_memory)
{
    const matrix in = random_matrix(width, a.columns, random_stream(0));
    const arma::sp_fmat theirs = plain ? transposed_in_armadillo(a) : arma::sp_fmat();
    matrix out;
    const std::size_t bytes = sizeof(float) * (a.entries() * (width + 2) + a.rows() * width);
    measure(state, from_memory ? "bytes" : "multiply_adds",
            from_memory ? bytes : a.entries() * width, [&] {
                if (plain)
                    out = in * theirs;
                else
                    gather(a, in, out);
            });
}

void propagation_in_cache(benchmark::State& state, bool plain)
{
    gather_with(state, small_graph().adjacency, 16, plain, false);
}

void propagation_from_memory(benchmark::State& state, bool plain)
{
    gather_with(state, large_graph().adjacency, 32, plain, true);
}

void features_forward(benchmark::State& state, bool plain)
{
    gather_with(state, small_graph().features, 16, plain, false);
}

void features_backward(benchmark::State& state, bool plain)
{
    const wc::sparse_matrix& x = small_graph().features;
    const matrix gradient = random_matrix(16, x.rows(), random_stream(0));
    const arma::sp_fmat theirs = transposed_in_armadillo(x).t();
    matrix out;
    matrix scratch;
    measure(state, "multiply_adds", x.entries() * 16, [&] {
        if (plain)
            out = gradient * theirs;
        else
            scatter(x, gradient, out, scratch);
    });
}

/// A hidden layer on one batch.
void thin_product(benchmark::State& state, bool plain)
{
    const matrix weights = random_matrix(64, 256, random_stream(0));
    const matrix batch = random_matrix(256, 128, random_stream(1));
    matrix out;
    measure(state, "multiply_adds", weights.n_elem * batch.n_cols, [&] {
        if (plain)
            out = weights * batch;
        else
            multiply(weights, batch, out);
    });
}

void adam(benchmark::State& state, bool plain)
{
    parameter weights(random_matrix(16, 1433, random_stream(0)));
    weights.gradient = random_matrix(16, 1433, random_stream(1));
    matrix mean(arma::size(weights.value), arma::fill::zeros);
    matrix square = mean;
    measure(state, "multiply_adds", 6 * mean.n_elem, [&] {
        if (!plain)
            return weights.adam_step(0.01, 5e-4);
        const matrix gradient = weights.gradient + 5e-4F * weights.value;
        mean = 0.9F * mean + 0.1F * gradient;
        square = 0.999F * square + 0.001F * gradient % gradient;
        weights.value -= 0.01F * mean / (arma::sqrt(square) + 1e-8F);
    });
}

void triangles(benchmark::State& state, bool plain)
{
    const wc::sparse_matrix& a = small_graph().adjacency;
    std::vector<std::uint64_t> counts;
    std::vector<std::uint32_t> common;
    measure(state, "bytes", a.entries() * sizeof(std::uint32_t), [&] {
        counts = plain ? std::vector<std::uint64_t>(a.rows()) : count_triangles(a);
        for (std::size_t u = 0; plain && u < a.rows(); ++u) {
            for (const std::uint32_t v : a.row_indices(u)) {
                common.clear();
                std::ranges::set_intersection(a.row_indices(u), a.row_indices(v),
                                              std::back_inserter(common));
                counts[u] += common.size();
            }
        }
    });
}

void parsing(benchmark::State& state, bool plain)
{
    wc::io::input_file file{"edges.tsv", {}};
    for (const auto& [u, v] : small_graph().edges())
        file.bytes += std::to_string(u) + '\t' + std::to_string(v) + '\n';
    wc::io::read_options options;
    options.threads = 1;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
    measure(state, "bytes", file.bytes.size(), [&] {
        arcs.clear();
        if (!plain) {
            arcs = wc::io::parse_graph(file, options).arcs;
            return;
        }
        std::istringstream text(file.bytes);
        for (std::uint32_t u = 0, v = 0; text >> u >> v;)
            arcs.emplace_back(u, v);
    });
}

} // namespace

#define BESIDE_ITS_PLAIN_FORM(kernel)                                                              \
    BENCHMARK_CAPTURE(kernel, ours, false);                                                        \
    BENCHMARK_CAPTURE(kernel, plain, true)

BENCHMARK(machine_bytes);
BENCHMARK(machine_scattered_bytes);
BENCHMARK(machine_multiply_adds);
BESIDE_ITS_PLAIN_FORM(propagation_in_cache);
BESIDE_ITS_PLAIN_FORM(propagation_from_memory);
BESIDE_ITS_PLAIN_FORM(features_forward);
BESIDE_ITS_PLAIN_FORM(features_backward);
BESIDE_ITS_PLAIN_FORM(thin_product);
BESIDE_ITS_PLAIN_FORM(adam);
BESIDE_ITS_PLAIN_FORM(triangles);
BESIDE_ITS_PLAIN_FORM(parsing);
