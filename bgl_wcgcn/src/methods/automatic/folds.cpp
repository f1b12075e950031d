// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/folds.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {

std::vector<vertex_id> folded_seeds::held_out(std::uint32_t which) const
{
    std::vector<vertex_id> places;
    for (vertex_id i = 0; i < fold.size(); ++i) {
        if (fold[i] != none && (which == none || fold[i] == which))
            places.push_back(i);
    }
    return places;
}

labelling folded_seeds::kept(std::uint32_t which) const
{
    labelling rest{{}, seeds.communities};
    for (vertex_id i = 0; i < fold.size(); ++i) {
        if (which == none || fold[i] != which)
            rest.vertices.push_back({i, seeds.vertices[i].community});
    }
    return rest;
}

folded_seeds fold_seeds(const labelling& seeds, std::size_t most, random_stream random)
{
    const std::vector<float> counts = seed_counts(seeds);
    const double share = static_cast<double>(most) / static_cast<double>(seeds.vertices.size());
    std::vector<labelled_vertex> shuffled = seeds.vertices;
    random.shuffle(shuffled);

    folded_seeds folded{{{}, seeds.communities},
                        {},
                        std::min(tuned::folds, static_cast<std::size_t>(std::ranges::max(counts)))};
    std::vector<std::size_t> taken(counts.size());
    for (const labelled_vertex& seed : shuffled) {
        const community_id k = seed.community;
        if (static_cast<double>(taken[k]) >= share * counts[k] + 2)
            continue;
        folded.seeds.vertices.push_back(seed);
        folded.fold.push_back(
            counts[k] < 2 ? none : static_cast<std::uint32_t>((k + taken[k]++) % folded.folds));
    }
    return folded;
}

} // namespace bgl_wcgcn::detail
