// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/poisson.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>

namespace bgl_wcgcn::detail {

matrix poisson_scores(const sparse_matrix& adjacency, const labelling& seeds)
{
    const random_walk walk(adjacency, 0);
    const std::vector<float> sizes = seed_counts(seeds);

    matrix scores = zero_matrix(seeds.communities, adjacency.rows());
    matrix next;
    constexpr int most_hops = 20;
    for (int hop = 0; hop <= most_hops; ++hop) {
        if (hop > 0) {
            walk.step(scores, next);
            scores.swap(next);
        }
        for (const auto& [vertex, community] : seeds.vertices) {
            const float source = walk.inverse_degrees()[vertex] / sizes[community];
            scores.unsafe_col(vertex) -= source / static_cast<float>(seeds.communities);
            scores(community, vertex) += source;
        }
        if (hop > 0 && has_settled(next, scores))
            break;
    }
    normalise_columns(scores);
    return scores;
}

} // namespace bgl_wcgcn::detail
