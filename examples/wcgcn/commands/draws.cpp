// SPDX-License-Identifier: BSL-1.0

#include "commands/draws.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace wcgcn {
namespace {

template <class Value>
void shuffle_portably(std::vector<Value>& values, std::mt19937_64& random)
{
    for (std::size_t size = values.size(); size > 1; --size)
        std::swap(values[size - 1], values[random() % size]);
}

std::size_t rounded_share(double share, std::size_t count)
{
    return static_cast<std::size_t>(std::lround(share * static_cast<double>(count)));
}

} // namespace

seed_list draw_seeds(const assignment& truth, label_budget budget, std::mt19937_64& random)
{
    std::map<community, std::vector<vertex>> classes;
    for (vertex v = 0; v < truth.size(); ++v) {
        if (const auto own = truth[v])
            classes[*own].push_back(v);
    }
    seed_list seeds;
    for (auto& [own, members] : classes) {
        const std::size_t count =
            budget.per_class != 0
                ? std::min(budget.per_class, members.size() / 2)
                : std::min(rounded_share(budget.rate, members.size()), members.size() - 1);
        shuffle_portably(members, random);
        for (std::size_t i = 0; i < std::max<std::size_t>(count, 1); ++i)
            seeds.emplace_back(members[i], own);
    }
    return seeds;
}

seed_list shuffled_seeds(const assignment& truth, std::mt19937_64& random)
{
    seed_list seeds;
    for (vertex v = 0; v < truth.size(); ++v) {
        if (const auto own = truth[v])
            seeds.emplace_back(v, *own);
    }
    shuffle_portably(seeds, random);
    return seeds;
}

void keep_some_classes(seed_list& seeds, std::size_t count, std::mt19937_64& random)
{
    std::vector<community> kept;
    for (const auto& [v, own] : seeds) {
        if (std::ranges::count(kept, own) == 0)
            kept.push_back(own);
    }
    shuffle_portably(kept, random);
    kept.resize(std::min(count, kept.size()));
    std::erase_if(seeds,
                  [&](const auto& seed) { return std::ranges::count(kept, seed.second) == 0; });
}

void spoil_seeds(seed_list& seeds, double share, std::mt19937_64& random)
{
    std::map<community, std::vector<std::size_t>> by_class;
    for (std::size_t i = 0; i < seeds.size(); ++i)
        by_class[seeds[i].second].push_back(i);

    // Each pass takes one more seed from each class, and passes their labels round a ring.
    for (std::size_t left = rounded_share(share, seeds.size()), pass = 0; left != 0; ++pass) {
        std::vector<std::size_t> ring;
        for (const auto& [own, members] : by_class) {
            if (pass < members.size())
                ring.push_back(members[pass]);
        }
        if (ring.size() < 2)
            return;
        shuffle_portably(ring, random);
        const std::size_t spoiled = std::min(left, ring.size());
        ring.resize(std::max<std::size_t>(spoiled, 2));
        const community first = seeds[ring.front()].second;
        for (std::size_t i = 0; i < spoiled; ++i)
            seeds[ring[i]].second = i + 1 < ring.size() ? seeds[ring[i + 1]].second : first;
        left -= spoiled;
    }
}

} // namespace wcgcn
