// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/numerics/propagator.hpp>
#include <bgl_wcgcn/src/tracking/consensus.hpp>

namespace bgl_wcgcn::detail {
namespace {

/// Label spreading (Zhou et al. 2004), in which each community has seeds of the same total weight.
matrix spread_labels(const sparse_matrix& adjacency, const labelling& seeds)
{
    const propagator hop(adjacency, 0);
    const std::vector<float> sizes = seed_counts(seeds);
    matrix spread(seeds.communities, adjacency.rows(), arma::fill::zeros);
    matrix next;
    for (int hops = 0; hops <= 20; ++hops) {
        hop.apply(spread, next);
        spread = 0.8F * next;
        for (const auto& [vertex, community] : seeds.vertices)
            spread(community, vertex) += 1 / sizes[community];
    }
    return arma::normalise(spread, 1);
}

/// The seeds of each community in each cluster, and half of one for the benefit of the doubt.
matrix seeds_by_cluster(const labelling& seeds, std::span<const community_id> cluster)
{
    const std::vector<float> sizes = seed_counts(seeds);
    const float mean_size =
        static_cast<float>(seeds.vertices.size()) / static_cast<float>(seeds.communities);
    matrix votes(seeds.communities, community_sizes(cluster).size(), arma::fill::value(0.5F));
    for (const auto& [vertex, community] : seeds.vertices) {
        if (cluster[vertex] != none)
            votes(community, cluster[vertex]) += mean_size / sizes[community];
    }
    return votes;
}

} // namespace

void temper_by_edges(matrix& strengths, const sparse_matrix& adjacency, const labelling& seeds,
                     std::span<const community_id> cluster)
{
    // The fourth root brings the method's sharp strengths to the scale of the other two.
    strengths = arma::sqrt(arma::sqrt(strengths)) % (spread_labels(adjacency, seeds) + 1e-6F);
    const matrix votes = seeds_by_cluster(seeds, cluster);
    for (std::size_t v = 0; v < cluster.size(); ++v) {
        if (cluster[v] != none)
            strengths.col(v) %= votes.col(cluster[v]);
    }
    strengths = arma::normalise(strengths, 1);
}

} // namespace bgl_wcgcn::detail
