// SPDX-License-Identifier: BSL-1.0

#include "commands/tally.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace wcgcn {
namespace {

/// The mean confidence, and the error rate in the more confident half.
score_list calibration(const outcome& found, const assignment& truth)
{
    std::vector<std::pair<float, bool>> guesses;
    double confidence = 0;
    for (vertex v = 0; v < truth.size(); ++v) {
        if (truth[v]) {
            guesses.emplace_back(found.details.confidence[v], found.communities[v] == truth[v]);
            confidence += guesses.back().first;
        }
    }
    std::ranges::stable_sort(guesses, std::greater{}, &std::pair<float, bool>::first);
    const auto half = std::span(guesses).first((guesses.size() + 1) / 2);
    const auto errors = std::ranges::count(half, false, &std::pair<float, bool>::second);
    return {{"confidence", 100 * confidence / static_cast<double>(guesses.size())},
            {"confident_half_error",
             100 * static_cast<double>(errors) / static_cast<double>(half.size())}};
}

/// Whether the range that a run expected held its accuracy. Not a number if it gave none.
score_list expectation(const outcome& found, double accuracy)
{
    const auto& range = found.details.expected_accuracy;
    if (!range)
        return {{"expected_accuracy", std::nan("")}, {"range_holds", std::nan("")}};
    const bool holds = 100 * range->low <= accuracy && accuracy <= 100 * range->high;
    return {{"expected_accuracy", 100 * range->estimate}, {"range_holds", holds ? 100 : 0}};
}

} // namespace

void tally::add(const seed_list& seeds, const outcome& found, double seconds)
{
    assignment unseen = *truth_;
    for (const auto& [v, given] : seeds) {
        wrong_ += given != (*truth_)[v] ? 1 : 0;
        unseen[v].reset();
    }
    for (const auto& seed : found.details.doubtful_seeds) {
        ++doubted_;
        rightly_doubted_ += seed.given != (*truth_)[seed.vertex] ? 1 : 0;
    }

    score_list scores = agreement(found.communities, unseen);
    scores.emplace_back("modularity", 100 * graph_->modularity(found.communities));
    if (named_)
        std::ranges::copy(calibration(found, unseen), std::back_inserter(scores));
    else
        std::erase_if(scores, [](const auto& score) {
            return score.first == "accuracy" || score.first == "macro_f1";
        });
    scores.emplace_back("labels", seeds.size());
    scores.emplace_back("communities", found.details.communities.size());
    scores.emplace_back("seconds", seconds);
    if (named_) {
        std::ranges::copy(expectation(found, scores.front().second), std::back_inserter(scores));
        scores.emplace_back("doubted",
                            100.0 * static_cast<double>(found.details.doubtful_seeds.size()) /
                                static_cast<double>(seeds.size()));
    }
    runs_.push_back(std::move(scores));
}

score_list tally::summary(bool with_doubts) const
{
    const auto count = static_cast<double>(runs_.size());
    score_list means = runs_.front();
    for (std::size_t i = 0; i < means.size(); ++i) {
        means[i].second = 0;
        for (const score_list& run : runs_)
            means[i].second += run[i].second / count;
    }
    double squares = 0;
    for (const score_list& run : runs_)
        squares += std::pow(run.front().second - means.front().second, 2);
    means.emplace(means.begin() + 1, means.front().first + "_sd",
                  std::sqrt(squares / std::max(count - 1, 1.0)));
    if (with_doubts) {
        means.emplace_back("doubt_precision", 100 * rightly_doubted_ / doubted_);
        means.emplace_back("doubt_recall", 100 * rightly_doubted_ / wrong_);
    }
    return means;
}

} // namespace wcgcn
