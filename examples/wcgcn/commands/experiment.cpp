// SPDX-License-Identifier: BSL-1.0

#include "commands/experiment.hpp"

#include "commands/tally.hpp"
#include "output/progress_bar.hpp"

#include <set>

namespace wcgcn {
namespace {

void for_each_run(const experiment& trials, const std::function<void(std::mt19937_64&)>& run)
{
    progress_bar bar(trials.quiet);
    std::mt19937_64 run_seeds(trials.seed);
    for (std::size_t number = 0; number < trials.runs; ++number) {
        bar.show("run " + std::to_string(number + 1),
                 static_cast<double>(number) / static_cast<double>(trials.runs));
        std::mt19937_64 random(run_seeds());
        run(random);
    }
}

void add_run(tally& figures, const experiment& trials, const request& given, std::uint64_t seed)
{
    const auto start = std::chrono::steady_clock::now();
    const outcome found =
        trials.graph.partition(given, seed, trials.options, bgl_wcgcn::null_visitor());
    figures.add(given.seeds, found,
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

std::size_t communities_in(const seed_list& seeds)
{
    std::set<community> distinct;
    for (const auto& [v, own] : seeds)
        distinct.insert(own);
    return distinct.size();
}

} // namespace

std::size_t experiment::classes() const
{
    std::set<std::optional<community>> distinct(truth.begin(), truth.end());
    distinct.erase(std::nullopt);
    return distinct.size();
}

score_list experiment::with_labels(label_budget budget, std::size_t labelled_classes,
                                   double wrong_share) const
{
    tally figures(graph, truth, labelled_classes == 0);
    for_each_run(*this, [&](std::mt19937_64& random) {
        request given{draw_seeds(truth, budget, random)};
        if (labelled_classes != 0) {
            keep_some_classes(given.seeds, labelled_classes, random);
            given.wanted = {.count = classes()};
        }
        spoil_seeds(given.seeds, wrong_share, random);
        add_run(figures, *this, given, random());
    });
    return figures.summary(wrong_share > 0);
}

score_list experiment::with_split(const seed_list& seeds, const assignment& tested) const
{
    tally figures(graph, tested, true);
    for_each_run(*this,
                 [&](std::mt19937_64& random) { add_run(figures, *this, {seeds}, random()); });
    return figures.summary(false);
}

score_list experiment::without_labels(const bgl_wcgcn::communities& wanted) const
{
    tally figures(graph, truth, false);
    for_each_run(*this,
                 [&](std::mt19937_64& random) { add_run(figures, *this, {{}, wanted}, random()); });
    return figures.summary(false);
}

std::vector<score_list> experiment::in_rounds(const std::vector<std::size_t>& totals,
                                              bool suggested) const
{
    std::vector<tally> rounds(totals.size(), tally(graph, truth, true));
    for_each_run(*this, [&](std::mt19937_64& random) {
        const seed_list shuffled = shuffled_seeds(truth, random);
        if (totals.back() >= shuffled.size())
            throw std::invalid_argument("the truth has " + std::to_string(shuffled.size()) +
                                        " vertices; ask --suggest for fewer");
        seed_list seeds;
        for (std::size_t i = 0; i < totals.size(); ++i) {
            const std::size_t count = totals[i] - (i == 0 ? 0 : totals[i - 1]);
            if (!suggested) {
                seeds.assign(shuffled.begin(),
                             shuffled.begin() + static_cast<std::ptrdiff_t>(totals[i]));
            } else {
                for (const auto& each :
                     graph.suggest(seeds, count, random(), options, bgl_wcgcn::null_visitor())) {
                    if (const auto own = truth[each.vertex]) // Otherwise the question is wasted.
                        seeds.emplace_back(each.vertex, *own);
                }
            }
            request given{seeds};
            if (communities_in(seeds) < 2)
                given.wanted = {.count = 2};
            add_run(rounds[i], *this, given, random());
        }
    });
    std::vector<score_list> means;
    means.reserve(rounds.size());
    for (const tally& round : rounds)
        means.push_back(round.summary(false));
    return means;
}

} // namespace wcgcn
