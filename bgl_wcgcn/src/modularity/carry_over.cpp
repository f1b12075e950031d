// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/graph/tally.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>
#include <bgl_wcgcn/src/modularity/carry_over.hpp>
#include <bgl_wcgcn/src/modularity/constants.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>

#include <cmath>
#include <numeric>

namespace bgl_wcgcn::detail {
namespace {

/// Local moves under modularity, in which vertices that had a community are slow to leave it.
class reluctant_mover {
public:
    reluctant_mover(const sparse_matrix& adjacency, std::span<const community_id> former,
                    double resolution, bool may_found)
        : adjacency_(adjacency), degrees_(row_sums(adjacency)), settled_(degrees_),
          penalty_(resolution / std::reduce(degrees_.begin(), degrees_.end(), 1e-30)),
          may_found_(may_found)
    {
        for (vertex_id v = 0; v < settled_.size(); ++v)
            settled_[v] = former[v] == none ? 0 : settled_[v];
    }

    /// Each of the pieces lies within one community, and moves as a whole.
    void move(std::vector<community_id> pieces, std::vector<community_id>& partition) const
    {
        const std::size_t count = close_gaps(pieces);
        const sparse_matrix between = contract(adjacency_, pieces, count);
        const std::vector<double> volumes = group_volumes(degrees_, pieces, count);
        const std::vector<double> sizes = community_sizes(pieces);
        const std::vector<double> settled = group_volumes(settled_, pieces, count);
        const std::size_t communities = close_gaps(partition);
        std::vector<double> totals = group_volumes(degrees_, partition, communities + count);
        std::vector<community_id> home(count);
        for (vertex_id v = 0; v < pieces.size(); ++v)
            home[pieces[v]] = partition[v];

        tally links(totals.size());
        for (community_id piece = 0; piece < count; ++piece, links.clear()) {
            checkpoint(between.row_size(piece) * 16);
            between.for_each_in_row(
                piece, [&](community_id other, double weight) { links.add(home[other], weight); });
            const community_id own = home[piece];
            const double pressure = penalty_ * volumes[piece];
            const double needed =
                std::lerp(1.0, tuned::evidence_to_move, settled[piece] / (volumes[piece] + 1e-30));
            totals[own] -= volumes[piece];
            double best = 0;
            const auto consider = [&](community_id k) {
                const double gain = links[k] + pressure * totals[own] -
                                    needed * (links[own] + pressure * totals[k]);
                if (k != own && gain > best) {
                    best = gain;
                    home[piece] = k;
                }
            };
            for (const community_id k : links.keys())
                consider(k);
            if (may_found_ && sizes[piece] > 1)
                consider(static_cast<community_id>(communities + piece)); // An empty one.
            totals[home[piece]] += volumes[piece];
        }
        for (vertex_id v = 0; v < pieces.size(); ++v)
            partition[v] = home[pieces[v]];
    }

private:
    const sparse_matrix& adjacency_;
    std::vector<double> degrees_;
    std::vector<double> settled_; ///< The same, but 0 for a newcomer.
    double penalty_;
    bool may_found_; ///< Whether a piece may start a community of its own.
};

} // namespace

std::vector<community_id> carry_over(const sparse_matrix& adjacency,
                                     std::span<const community_id> former,
                                     std::vector<community_id> fresh, double resolution,
                                     std::size_t communities)
{
    if (former.empty())
        return fresh;
    // Newcomers start in the groups that the fresh partition gives them.
    std::vector<community_id> groups(fresh.size(), none);
    for (vertex_id v = 0; v < fresh.size(); ++v)
        groups[v] = former[v] == none ? fresh[v] : none;
    std::vector<community_id> partition = intersection(former, groups);

    const reluctant_mover mover(adjacency, former, resolution, communities == 0);
    // Where there is no room for another community, none may grow around a group of newcomers.
    if (communities != 0)
        mover.move(each_alone(fresh.size()), partition);
    for (int round = 0; round < 3; ++round) {
        mover.move(intersection(partition, fresh), partition);
        mover.move(partition, partition);
        mover.move(each_alone(fresh.size()), partition);
    }
    for (vertex_id v = 0; v < fresh.size(); ++v)
        partition[v] = fresh[v] == none ? none : partition[v];
    const bool lags = modularity(adjacency, partition, resolution) <
                      modularity(adjacency, fresh, resolution) - tuned::most_lag;
    const std::size_t count = close_gaps(partition);
    return lags || (communities != 0 && count != communities) ? fresh : partition;
}

} // namespace bgl_wcgcn::detail
