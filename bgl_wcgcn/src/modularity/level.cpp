// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/tally.hpp>
#include <bgl_wcgcn/src/modularity/level.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

/// With more nodes than this, the order of the visits must spare the cache.
constexpr std::size_t cached_nodes = 1 << 15;

/// A random order. On a large graph it keeps short runs of nodes together.
std::vector<vertex_id> visiting_order(std::size_t nodes, random_stream& random)
{
    const std::size_t run = nodes < cached_nodes ? 1 : 64;
    auto runs = each_alone((nodes + run - 1) / run);
    random.shuffle(runs);
    std::vector<vertex_id> order;
    order.reserve(nodes);
    for (const std::size_t number : runs)
        for (std::size_t v = number * run; v < std::min(nodes, (number + 1) * run); ++v)
            order.push_back(static_cast<vertex_id>(v));
    return order;
}

/// Starts the loads that the coming visits need, each stage a few visits before the one that
/// depends on it. On a large graph a visit otherwise waits for memory most of the time.
[[gnu::always_inline]] inline void prefetch_rows(const leiden_level& level,
                                                 std::span<const vertex_id> coming,
                                                 std::span<const community_id> partition)
{
    if (coming.size() <= 12)
        return;
    __builtin_prefetch(&level.edges.offsets[coming[12]]);
    __builtin_prefetch(&level.volumes[coming[12]]);
    prefetch_row(level.edges, coming[8]);
    for (const vertex_id v : level.edges.row_indices(coming[4]))
        __builtin_prefetch(&partition[v]);
}

[[gnu::always_inline]] inline void prefetch_visits(const leiden_level& level,
                                                   std::span<const vertex_id> coming,
                                                   std::span<const community_id> partition,
                                                   std::span<const double> totals,
                                                   const tally& links)
{
    prefetch_rows(level, coming, partition);
    if (coming.size() <= 2)
        return;
    for (const vertex_id v : level.edges.row_indices(coming[2])) {
        __builtin_prefetch(&totals[partition[v]]);
        links.prefetch(partition[v]);
    }
}

/// `refine` on some whole communities, of which each node is still a part of its own.
void refine_nodes(const leiden_level& level, std::span<const community_id> partition,
                  std::span<const vertex_id> order, std::span<community_id> parts)
{
    std::vector<double> totals = level.volumes;
    std::vector<bool> joined(level.nodes());
    tally links(level.nodes());
    for (std::size_t i = 0; i < order.size(); ++i) {
        prefetch_rows(level, order.subspan(i), partition);
        const vertex_id u = order[i];
        if (joined[u])
            continue;
        checkpoint(level.edges.row_size(u) * 32);
        level.edges.for_each_in_row(u, [&](vertex_id v, float weight) {
            if (partition[v] == partition[u])
                links.add(parts[v], weight);
        });
        double best_gain = 0;
        for (const community_id part : links.keys()) {
            const double gain = links[part] - level.penalty * level.volumes[u] * totals[part];
            if (gain > best_gain) {
                best_gain = gain;
                parts[u] = part;
            }
        }
        links.clear();
        if (parts[u] != u) {
            totals[parts[u]] += level.volumes[u];
            joined[parts[u]] = true;
        }
    }
}

} // namespace

double move_nodes(const leiden_level& level, std::vector<community_id>& partition,
                  random_stream& random)
{
    auto totals = group_volumes(level.volumes, partition, level.nodes());
    std::vector<std::uint32_t> sizes(level.nodes());
    for (const community_id community : partition)
        ++sizes[community];
    std::vector<community_id> vacant;
    for (community_id community = 0; community < level.nodes(); ++community)
        if (sizes[community] == 0)
            vacant.push_back(community);

    tally links(level.nodes());
    std::vector<bool> waiting(level.nodes(), true);
    std::vector<vertex_id> next = visiting_order(level.nodes(), random);
    double gained = 0;
    // A long tail of small gains is left to the next level, which has the same ones for less.
    for (double before = -1; !next.empty() && gained > 1.03 * before;) {
        before = gained;
        if (gained > 0 && level.nodes() >= cached_nodes) {
            next = each_alone(level.nodes());
            std::erase_if(next, [&](vertex_id v) { return !waiting[v]; });
        }
        const std::vector<vertex_id> queue = std::exchange(next, {});
        for (std::size_t i = 0; i < queue.size(); ++i) {
            prefetch_visits(level, std::span(queue).subspan(i), partition, totals, links);
            const vertex_id u = queue[i];
            waiting[u] = false;
            checkpoint(level.edges.row_size(u) * 32);
            const community_id own = partition[u];
            const double volume = level.volumes[u];
            const double price = level.penalty * volume;
            level.edges.for_each_in_row(u,
                                        [&](vertex_id v, float w) { links.add(partition[v], w); });

            // The margin keeps rounding errors from sending a node to and fro.
            const double staying = links[own] - price * (totals[own] - volume);
            double best_gain = staying + 1e-7 * volume;
            community_id best = own;
            if (best_gain < 0 && sizes[own] > 1) {
                best_gain = 0;
                best = vacant.back();
            }
            for (const community_id other : links.keys()) {
                if (links[other] <= best_gain || other == own)
                    continue;
                if (const double gain = links[other] - price * totals[other]; gain > best_gain) {
                    best_gain = gain;
                    best = other;
                }
            }
            links.clear();
            if (best == own)
                continue;

            gained += best_gain - staying;
            partition[u] = best;
            totals[own] -= volume;
            totals[best] += volume;
            if (sizes[best]++ == 0)
                vacant.pop_back();
            if (--sizes[own] == 0)
                vacant.push_back(own);
            for (const vertex_id v : level.edges.row_indices(u)) {
                if (!waiting[v] && partition[v] != best) {
                    waiting[v] = true;
                    next.push_back(v);
                }
            }
        }
    }
    return gained;
}

std::vector<community_id> refine(const leiden_level& level, std::span<const community_id> partition,
                                 random_stream& random)
{
    // No community bears on another, so each thread takes some of them.
    const std::size_t work = level.edges.entries() * 32;
    std::vector<std::vector<vertex_id>> orders(std::min<std::size_t>(threads_worth(work), 8));
    for (const vertex_id u : visiting_order(level.nodes(), random))
        orders[partition[u] % orders.size()].push_back(u);
    std::vector<std::vector<community_id>> parts(orders.size(), each_alone(level.nodes()));
    for_each_task(orders.size(), work,
                  [&](std::size_t i) { refine_nodes(level, partition, orders[i], parts[i]); });
    for (std::size_t u = 0; u < level.nodes(); ++u)
        parts.front()[u] = parts[partition[u] % parts.size()][u];
    return std::move(parts.front());
}

} // namespace bgl_wcgcn::detail
