// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/tally.hpp>
#include <bgl_wcgcn/src/modularity/level.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

/// With more nodes than this, a visit would wait for memory.
constexpr std::size_t cached_nodes = 1 << 15;

/// With fewer, so many neighbours would move at once that weak communities were missed.
constexpr std::size_t batches_a_round = 64;

/// The nodes that have edges, in a random order. On a large graph it keeps short runs together, so
/// that fewer cache lines are fetched, or passed between the cores.
std::vector<vertex_id> visiting_order(const sparse_matrix& edges, random_stream& random)
{
    std::vector<vertex_id> linked = each_alone(edges.rows());
    std::erase_if(linked, [&](vertex_id u) { return edges.row_size(u) == 0; });
    const std::size_t run = std::clamp<std::size_t>(linked.size() / 2048, 1, 64);
    auto runs = each_alone((linked.size() + run - 1) / run);
    random.shuffle(runs);
    std::vector<vertex_id> order;
    order.reserve(linked.size());
    for (const std::size_t number : runs)
        for (std::size_t i = number * run; i < std::min(linked.size(), (number + 1) * run); ++i)
            order.push_back(linked[i]);
    return order;
}

/// Starts the loads that the coming visits need, each stage a few visits before the one that
/// depends on it. On a large graph a visit otherwise waits for memory most of the time.
[[gnu::always_inline]] inline void prefetch_rows(const leiden_level& level,
                                                 std::span<const vertex_id> coming,
                                                 std::span<const community_id> partition)
{
    if (coming.size() <= 12 || level.nodes() < cached_nodes)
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
    if (coming.size() <= 2 || level.nodes() < cached_nodes)
        return;
    for (const vertex_id v : level.edges.row_indices(coming[2])) {
        __builtin_prefetch(&totals[partition[v]]);
        links.prefetch(partition[v]);
    }
}

/// The parts that `refine` grows. No community bears on another, so threads may share them.
struct growing_parts {
    std::vector<community_id> of_node;
    std::vector<double> totals;
    std::vector<std::uint8_t> was_joined;
};

void refine_nodes(const leiden_level& level, std::span<const community_id> partition,
                  std::span<const vertex_id> order, growing_parts& parts)
{
    tally links(level.nodes());
    for (std::size_t i = 0; i < order.size(); ++i) {
        prefetch_rows(level, order.subspan(i), partition);
        const vertex_id u = order[i];
        if (parts.was_joined[u] != 0)
            continue;
        checkpoint(level.edges.row_size(u) * 32);
        level.edges.for_each_in_row(u, [&](vertex_id v, float weight) {
            if (partition[v] == partition[u])
                links.add(parts.of_node[v], weight);
        });
        double best_gain = 0;
        community_id best = u;
        for (const community_id part : links.keys()) {
            const double gain = links[part] - level.penalty * level.volumes[u] * parts.totals[part];
            best = gain > best_gain ? part : best;
            best_gain = std::max(gain, best_gain);
        }
        links.clear();
        if (best != u) {
            parts.of_node[u] = best;
            parts.totals[best] += level.volumes[u];
            parts.was_joined[best] = 1;
        }
    }
}

/// Moves nodes a batch at a time. Each picks its move from the state that the batch began with, so
/// the threads need no order among them. The moves that still gain beside the others are then made.
class node_mover {
public:
    node_mover(const leiden_level& level, std::vector<community_id>& partition)
        : level_(level), partition_(partition),
          totals_(group_volumes(level.volumes, partition, level.nodes())), sizes_(level.nodes()),
          targets_(level.nodes(), none), is_waiting_(level.nodes()),
          workers_(threads_worth(work_of(level.nodes())))
    {
        for (const community_id community : partition)
            ++sizes_[community];
        for (community_id community = 0; community < level.nodes(); ++community) {
            if (sizes_[community] == 0)
                vacant_.push_back(community);
        }
    }

    /// Returns the least weight that was gained.
    double visit(std::span<const vertex_id> batch)
    {
        const std::size_t count = std::min(workers_.size(), threads_worth(work_of(batch.size())));
        for_each_task(count, work_of(batch.size()), [&](std::size_t i) {
            const std::size_t first = batch.size() * i / count;
            propose(batch.subspan(first, batch.size() * (i + 1) / count - first), workers_[i]);
        });
        std::size_t proposed = 0;
        for (const worker& each : std::span(workers_).first(count))
            proposed += each.moves.size();
        for_each_task(count, work_of(proposed), [&](std::size_t i) {
            for (move& each : workers_[i].moves)
                tell_neighbours(each);
        });
        double gained = 0;
        for (const worker& each : std::span(workers_).first(count)) {
            for (const move& next : each.moves)
                gained += make(next);
        }
        return gained;
    }

    /// Whether a neighbour has moved since the node's last visit.
    bool is_waiting(vertex_id u) const { return is_waiting_[u] != 0; }

private:
    /// As a target, a community of the node's own.
    static constexpr community_id any_vacant = none - 1;

    struct move {
        vertex_id node;
        double links; ///< The weight into its target, less that into its own community.
    };

    struct alignas(64) worker {
        std::optional<tally> links;
        std::vector<move> moves;
    };

    std::size_t work_of(std::size_t nodes) const
    {
        return nodes * (level_.edges.entries() / (level_.nodes() + 1) + 4) * 1024;
    }

    void propose(std::span<const vertex_id> nodes, worker& own)
    {
        tally& links = own.links ? *own.links : own.links.emplace(level_.nodes());
        own.moves.clear();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            prefetch_visits(level_, nodes.subspan(i), partition_, totals_, links);
            const vertex_id u = nodes[i];
            is_waiting_[u] = 0;
            const community_id home = partition_[u];
            const double volume = level_.volumes[u];
            const double price = level_.penalty * volume;
            level_.edges.for_each_in_row(
                u, [&](vertex_id v, float w) { links.add(partition_[v], w); });

            // The margin keeps rounding errors from sending a node to and fro.
            const double staying = links[home] - price * (totals_[home] - volume) + 1e-7 * volume;
            community_id best = staying < 0 ? any_vacant : home;
            double best_gain = std::max(0.0, staying);
            for (const community_id other : links.keys()) {
                const double gain = links[other] - price * totals_[other];
                best = gain > best_gain ? other : best;
                best_gain = std::max(gain, best_gain);
            }
            if (best != home) {
                targets_[u] = best;
                own.moves.push_back({u, (best == any_vacant ? 0 : links[best]) - links[home]});
            }
            links.clear();
        }
    }

    /// Where two neighbours' moves would spoil each other, the later node's bears the loss.
    void tell_neighbours(move& planned)
    {
        const vertex_id u = planned.node;
        level_.edges.for_each_in_row(u, [&](vertex_id v, float weight) {
            if (partition_[v] != targets_[u])
                std::atomic_ref(is_waiting_[v]).store(1, std::memory_order_relaxed);
            if (targets_[v] != none && v < u)
                planned.links -= weight * static_cast<float>(int{partition_[v] == targets_[u]} +
                                                             int{targets_[v] == partition_[u]});
        });
    }

    double make(const move& planned)
    {
        const auto [u, links] = planned;
        const community_id home = partition_[u];
        community_id target = std::exchange(targets_[u], none);
        const double volume = level_.volumes[u];
        const double joined = target == any_vacant ? 0 : totals_[target];
        const double gain = links - level_.penalty * volume * (joined - totals_[home] + volume);
        if (gain <= 0 || (target == any_vacant ? sizes_[home] == 1 : sizes_[target] == 0)) {
            is_waiting_[u] = 1;
            return 0;
        }
        if (target == any_vacant) {
            target = vacant_.back();
            vacant_.pop_back();
        }
        partition_[u] = target;
        totals_[home] -= volume;
        totals_[target] += volume;
        ++sizes_[target];
        if (--sizes_[home] == 0)
            vacant_.push_back(home);
        return gain;
    }

    const leiden_level& level_;
    std::vector<community_id>& partition_;
    std::vector<double> totals_;
    std::vector<std::uint32_t> sizes_;
    std::vector<community_id> vacant_;
    std::vector<community_id> targets_; ///< Of the batch's moves; `none` for other nodes.
    std::vector<std::uint8_t> is_waiting_;
    std::vector<worker> workers_;
};

} // namespace

double move_nodes(const leiden_level& level, std::vector<community_id>& partition,
                  random_stream& random)
{
    node_mover mover(level, partition);
    const std::vector<vertex_id> order = visiting_order(level.edges, random);
    std::vector<vertex_id> queue = order;
    double gained = 0;
    // A long tail of small gains is left to the next level, which has the same ones for less.
    for (double before = -1; !queue.empty() && gained > 1.03 * before;) {
        before = gained;
        const std::size_t batch = 1 + std::max(queue.size(), order.size() / 8) / batches_a_round;
        for (std::size_t first = 0; first < queue.size(); first += batch)
            gained +=
                mover.visit(std::span(queue).subspan(first, std::min(batch, queue.size() - first)));
        queue.clear();
        std::ranges::copy_if(order, std::back_inserter(queue),
                             [&](vertex_id u) { return mover.is_waiting(u); });
    }
    return gained;
}

std::vector<community_id> refine(const leiden_level& level, std::span<const community_id> partition,
                                 random_stream& random)
{
    const std::size_t work = level.edges.entries() * 128;
    std::vector<std::vector<vertex_id>> orders(threads_worth(work));
    for (const vertex_id u : visiting_order(level.edges, random))
        orders[partition[u] % static_cast<community_id>(orders.size())].push_back(u);
    growing_parts parts{each_alone(level.nodes()), level.volumes,
                        std::vector<std::uint8_t>(level.nodes())};
    for_each_task(orders.size(), work,
                  [&](std::size_t i) { refine_nodes(level, partition, orders[i], parts); });
    return std::move(parts.of_node);
}

} // namespace bgl_wcgcn::detail
