// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/agreement.hpp>
#include <bgl_wcgcn/src/graph/crumbs.hpp>
#include <bgl_wcgcn/src/metrics/modularity.hpp>
#include <bgl_wcgcn/src/modularity/leiden.hpp>
#include <bgl_wcgcn/src/modularity/natural_scale.hpp>
#include <bgl_wcgcn/src/modularity/regions.hpp>
#include <bgl_wcgcn/src/modularity/starting_regions.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>
#include <map>
#include <numeric>

namespace bgl_wcgcn::detail {
namespace {

/// The configuration model: the ends of the edges paired again at random, weights and all.
sparse_matrix rewired(const sparse_matrix& adjacency, random_stream random)
{
    std::vector<std::uint64_t> ends(adjacency.entries());
    std::iota(ends.begin(), ends.end(), 0);
    random.shuffle(ends);
    // Each vertex is named once for each of its edges; the place of an entry gives its row.
    std::vector<vertex_id> owner(adjacency.entries());
    for (vertex_id v = 0; v < adjacency.rows(); ++v)
        std::fill_n(owner.begin() + static_cast<std::ptrdiff_t>(adjacency.offsets[v]),
                    adjacency.row_size(v), v);

    sparse_matrix arcs = adjacency;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        checkpoint(64);
        arcs.indices[ends[i]] = owner[ends[i ^ 1]];
        arcs.values[ends[i]] = adjacency.values[ends[i & ~std::size_t{1}]];
    }
    return simple_undirected(std::move(arcs), false);
}

} // namespace

double fitting_resolution(const sparse_matrix& adjacency, std::span<const community_id> partition)
{
    const auto [seen, by_chance] = shares_inside(adjacency, partition);
    const double inside = std::min(seen, 1 - 1e-6);
    if (inside <= by_chance)
        return 0;
    const double within = inside / by_chance;
    const double between = (1 - inside) / (1 - by_chance);
    return (within - between) / std::log(within / between);
}

std::vector<community_id> natural_partition(const sparse_matrix& adjacency, double usual,
                                            double zoom, random_stream random)
{
    const std::vector<community_id> regions = starting_regions(adjacency, random);
    const auto search = [&](const leiden_options& options) {
        return regions.empty() ? leiden_from({}, adjacency, options, random)
                               : join_regions(regions, adjacency, options.resolution, random);
    };
    std::map<double, std::vector<community_id>> probes;
    const auto probe = [&](const std::vector<double>& resolutions) {
        std::vector<std::vector<community_id>> found(resolutions.size());
        for_each_task(found.size(), adjacency.entries() * 1024, [&](std::size_t i) {
            found[i] = search({.resolution = resolutions[i], .passes = 2});
        });
        for (std::size_t i = 0; i < found.size(); ++i)
            probes[resolutions[i]] = std::move(found[i]);
    };
    probe({usual, 2 * usual});

    double scale = usual;
    double steadiest = 0.8;
    for (const double rung : {1.0, 0.5, 2.0, 4.0, 8.0, 16.0, 32.0}) {
        if (steadiest >= 0.95)
            break;
        // Regions have been searched for finer ones, and a lower resolution would only merge them.
        if (rung < 1 && !regions.empty())
            continue;
        const double resolution = rung * usual;
        const double reached = std::max(usual, resolution);
        const double fit = rung == 1 ? 0 : fitting_resolution(adjacency, probes.at(reached));
        if (rung > 1 && resolution > fit)
            break;
        // Where the climb has far to go, the next rung's probe is made beside this one's.
        if (const double needed = rung < 1 ? resolution : 2 * resolution; !probes.contains(needed))
            probe(4 * reached <= std::min(fit, 64 * usual) ? std::vector{needed, 4 * reached}
                                                           : std::vector{needed});
        // A partition into whole components is steady at every low resolution.
        if (rung < 1 && shares_inside(adjacency, probes.at(resolution)).seen > 1 - 1e-9)
            continue;
        const double steadiness =
            adjusted_rand_index({probes.at(resolution), probes.at(2 * resolution)});
        if (steadiness > steadiest) {
            steadiest = steadiness;
            scale = resolution;
        }
    }
    const leiden_options last{.resolution = scale * zoom, .tolerance = 1e-4};
    if (zoom != 1)
        return leiden_on(regions, adjacency, last, random);
    if (regions.empty())
        return leiden_from(probes.at(scale), adjacency, last, random.fork(1));
    return without_frayed_trees(adjacency, std::move(probes.at(scale)));
}

bool is_modular(const sparse_matrix& adjacency, random_stream random)
{
    if (adjacency.entries() == 0)
        return false;
    if (lacks_local_structure(adjacency) && !find_regions(adjacency, random).of_vertex.empty())
        return true;
    const auto best_modularity = [](const sparse_matrix& graph, random_stream draws) {
        return modularity(graph, leiden_from({}, graph, {.passes = 2}, draws));
    };
    // A small graph needs many trials, and can afford them.
    const std::size_t trials = std::clamp<std::size_t>(10'000 / adjacency.entries(), 1, 16);
    double found = 0;
    double by_chance = 0;
    for (std::size_t trial = 0; trial < trials; ++trial) {
        const random_stream draws = random.fork(trial);
        for_each_task(2, adjacency.entries() * 512, [&](std::size_t i) {
            if (i == 0)
                by_chance += best_modularity(rewired(adjacency, draws.fork(0)), draws) /
                             static_cast<double>(trials);
            else
                found += best_modularity(adjacency, draws) / static_cast<double>(trials);
        });
    }
    // The margin is wider where there are few edges, and narrower where little is left to gain.
    const double margin = 0.03 + 0.3 / std::sqrt(static_cast<double>(adjacency.entries()));
    return found - by_chance > margin * (1 - by_chance);
}

} // namespace bgl_wcgcn::detail
