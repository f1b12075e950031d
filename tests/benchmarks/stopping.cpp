// SPDX-License-Identifier: BSL-1.0

// How soon each long algorithm hears and heeds a request to stop, as shares of its running time.

#include <bgl_wcgcn/bgl_wcgcn.hpp>
#include <bgl_wcgcn/planted_graph.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <chrono>
#include <cstdio>
#include <random>

namespace wc = bgl_wcgcn;

namespace {

using visitor = std::function<bool(const wc::progress&)>;

/// Runs a job, which is asked to stop from `deadline` on. Returns the seconds at each report and
/// at the end.
std::vector<double> report_times(const std::function<void(const visitor&)>& job, double deadline)
{
    const auto start = std::chrono::steady_clock::now();
    std::vector<double> times;
    const auto note = [&] {
        return times.emplace_back(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    };
    job([&](const wc::progress&) { return note() < deadline; });
    note();
    return times;
}

void measure(const char* name, const std::function<void(const visitor&)>& job)
{
    const std::vector<double> whole = report_times(job, 1e9);
    std::vector<double> delays;
    for (int tenth = 0; tenth < 9; ++tenth) {
        const double deadline = std::lerp(whole.front(), whole.back(), tenth / 10.0);
        const std::vector<double> times = report_times(job, deadline);
        delays.push_back(times.back() - std::max(deadline, times.front()));
    }
    std::ranges::sort(delays);
    const double percent = 100 / whole.back();
    std::printf("| %s | %.2f s | %.0f%% | %.1f%% | %.1f%% |\n", name, whole.back(),
                whole.front() * percent, delays[4] * percent, delays.back() * percent);
}

} // namespace

int main()
{
    constexpr std::size_t size = 200'000;
    const wc::planted_graph drawn =
        wc::plant_graph({.sizes = std::vector<std::size_t>(10, size / 10),
                         .mean_degree = 20,
                         .mixing = 0.45,
                         .features = wc::planted_features::words,
                         .feature_columns = 1000,
                         .signal = 0.15});
    const auto pairs = drawn.edges();
    const boost::compressed_sparse_row_graph<> g(boost::edges_are_sorted, pairs.begin(),
                                                 pairs.end(), size);
    const auto net = wc::attributed(g).features(wc::vertex_per_row(drawn.features));
    std::vector<std::pair<std::size_t, std::size_t>> seeds;
    for (std::size_t v = 0; v < 50; ++v)
        seeds.emplace_back(v, drawn.community[v]);
    std::vector<std::size_t> found(size);
    const auto partition = [&](const auto& network, const auto& prior, wc::method method = {}) {
        return [&, method](const visitor& watch) {
            wc::gcn_partition(network, prior, found.data(), std::mt19937(1), {method}, watch);
        };
    };

    std::puts("| run | takes | first report | delay, median | longest |\n| --- | --- | --- | --- | "
              "--- |");
    measure("auto", partition(net, seeds));
    measure("gcn", partition(net, seeds, wc::method::gcn));
    measure("paper", partition(net, seeds, wc::method::paper));
    measure("autoencoder", partition(net, seeds, wc::method::autoencoder));
    measure("K given", partition(net, wc::communities{10}));
    measure("K unknown, no features", partition(g, wc::communities{}));
    measure("suggest",
            [&](const visitor& watch) { wc::suggest_labels(net, 20, std::mt19937(1), {}, watch); });
    measure("Leiden", [&](const visitor& watch) {
        wc::leiden_partition(g, found.data(), std::mt19937(1), {}, watch);
    });
    measure("tracker", [&](const visitor& watch) {
        wc::community_tracker<std::size_t>(std::mt19937(1))
            .update(g, get(boost::vertex_index, g), watch);
    });
}
