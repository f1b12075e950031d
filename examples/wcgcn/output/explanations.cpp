// SPDX-License-Identifier: BSL-1.0

#include "output/explanations.hpp"

#include "output/findings.hpp"

#include <nlohmann/json.hpp>

namespace wcgcn {
namespace {

void tell_list(const session& run, const std::string& lead, const std::vector<std::string>& items)
{
    constexpr std::size_t most = 5;
    std::string text;
    for (std::size_t i = 0; i < std::min(most, items.size()); ++i)
        text += (i == 0 ? "" : ", ") + items[i];
    if (!text.empty())
        run.say("  " + lead + text);
}

} // namespace

explanation_output::explanation_output(session& run, const inputs& data,
                                       const std::vector<std::string>& names)
    : run_(run), data_(data), names_(names), table_(run.output())
{
    table_.row({"vertex", "fact", "subject", "value", "detail"});
}

void explanation_output::add_row(vertex v, const char* fact, const std::string& subject,
                                 double value, const std::string& detail)
{
    table_.row({data_.ids[v], fact, subject, io::fixed(value, 4), detail});
    run_.report()["explanations"].push_back({{"vertex", data_.ids[v]},
                                             {"fact", fact},
                                             {"subject", subject},
                                             {"value", value},
                                             {"detail", detail}});
}

void explanation_output::add(vertex v, const explanation& why, bool is_labelled)
{
    add_row(v, "community", name(why.community), why.confidence, is_labelled ? "labelled" : "");
    if (why.runner_up)
        add_row(v, "runner_up", name(why.runner_up), why.strength_of_runner_up, "");
    run_.say(io::in_quotes(data_.name(v)) +
             (!why.community ? " is unreached: no evidence, so no community"
              : is_labelled  ? " is labelled " + io::in_quotes(name(why.community))
                             : " is in " + io::in_quotes(name(why.community)) + " (" +
                                  percent(why.confidence) + ')') +
             (why.runner_up ? "; the runner-up is " + io::in_quotes(name(why.runner_up)) + " (" +
                                  percent(why.strength_of_runner_up) + ')'
                            : ""));

    if (!is_labelled && why.strength_of_runner_up > why.confidence)
        run_.say("  the model would now choose the runner-up");

    std::vector<std::string> ties;
    for (const auto& [own, neighbours, share] : why.neighbours) {
        add_row(v, "neighbours", name(own), share, std::to_string(neighbours));
        ties.push_back(std::to_string(neighbours) + " in " +
                       (own ? io::in_quotes(name(own)) : "none"));
    }
    tell_list(run_, "neighbours: ", ties);

    std::vector<std::string> seeds;
    for (const auto& [seed, label, likeness] : why.similar_seeds) {
        add_row(v, "similar", data_.name(seed), likeness, name(label));
        seeds.push_back(io::in_quotes(data_.name(seed)) + " (" + io::in_quotes(name(label)) + ')');
    }
    tell_list(run_, "most like the labelled ", seeds);

    std::vector<std::string> in_favour;
    std::vector<std::string> against;
    for (const auto& [column, own, of_neighbours, is_low] : why.features) {
        const bool is_own = std::abs(own) >= std::abs(of_neighbours);
        add_row(v, "feature", feature_name(data_, column), own + of_neighbours,
                std::string(is_own ? "own" : "neighbours") + (is_low ? ", low" : ", high"));
        (own + of_neighbours > 0 ? in_favour : against)
            .push_back(std::string(is_low ? "low " : "") +
                       io::in_quotes(feature_name(data_, column)) +
                       (is_own ? "" : " (of its neighbours)"));
    }
    tell_list(run_, "features in favour: ", in_favour);
    tell_list(run_, "features against: ", against);
}

} // namespace wcgcn
