// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>
#include <bgl_wcgcn/src/modularity/leiden.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>
#include <bgl_wcgcn/src/tracking/fusion.hpp>
#include <bgl_wcgcn/src/tracking/history.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bgl_wcgcn::detail {
edge_history::edge_history(const tracker_options& options) : fusion_(options.fusion)
{
    if (fusion_ == fusion::second_order)
        recollections_ = {{1}};
    else if (options.memory)
        recollections_ = {{*options.memory}};
    else
        recollections_ = {{0.1}, {0.5}, {0.8}, {0.95}};
}

void edge_history::add(sparse_matrix now)
{
    previous_ = std::exchange(latest_, std::move(now));
    const auto entries = static_cast<double>(latest_.entries());
    peak_entries_ = std::max(entries, 0.95 * peak_entries_);
    const auto budget = static_cast<std::size_t>(8 * peak_entries_) + 4096;

    for_each_task(recollections_.size(), budget * 16, [&](std::size_t i) {
        recollection& past = recollections_[i];
        past.partition.resize(latest_.rows(), none);
        past.foresight = 0.97 * past.foresight + entries * modularity(latest_, past.partition);
        past.edges = fuse_edges(fusion_ == fusion::fading ? past.edges : previous_, past.memory,
                                latest_, budget);
    });
}

void edge_history::partition(std::span<const vertex_id> present, random_stream random)
{
    if (recollections_.size() == 1)
        return;
    for_each_task(recollections_.size(), edges() * 4096, [&](std::size_t i) {
        // Afresh, since the last partition would hold on to communities that have changed. The
        // longest memory takes longest, so it goes first.
        recollection& past = recollections_[recollections_.size() - 1 - i];
        const sparse_matrix edges = components_holding(present, past.edges);
        past.partition = leiden(edges, {.passes = passes_for(edges)}, random);
    });
}

const recollection& edge_history::trusted() const
{
    // Of memories that foretell about equally well, the shortest notices a change soonest.
    const double best =
        std::ranges::max_element(recollections_, {}, &recollection::foresight)->foresight;
    return *std::ranges::find_if(recollections_, [&](const recollection& past) {
        return past.foresight >= best - 0.001 * std::abs(best);
    });
}

bool edge_history::remembers(vertex_id v) const
{
    return std::ranges::any_of(
        recollections_, [&](const recollection& past) { return past.edges.row_size(v) != 0; });
}

void edge_history::transfer(archive& stored, std::size_t places)
{
    const auto transfer_edges = [&](sparse_matrix& edges) {
        stored(edges);
        stored.insist(edges.rows() == places && edges.columns == places &&
                      edges == simple_undirected(edges, true) &&
                      std::ranges::all_of(
                          edges.values, [](float weight) { return weight > 0 && weight < 1e30F; }));
    };
    transfer_edges(latest_);
    for (recollection& past : recollections_) {
        transfer_edges(past.edges);
        stored(past.partition, past.foresight);
        stored.insist(past.partition.size() == places &&
                      std::ranges::all_of(past.partition,
                                          [&](community_id k) { return k < places || k == none; }));
    }
    stored(peak_entries_);
    stored.insist(peak_entries_ >= 0 && peak_entries_ < 1e15);
}

} // namespace bgl_wcgcn::detail
