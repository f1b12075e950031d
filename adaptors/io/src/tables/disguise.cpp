// SPDX-License-Identifier: BSL-1.0

// Finds the labels or the truth among the features: renamed, merged, or one-hot encoded.

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace bgl_wcgcn::io {
namespace {

struct labelled_value {
    std::uint32_t community;
    float value;
};

/// For each community, the value that more than half of its members have, if one does.
std::map<std::uint32_t, float> majority_values(const std::vector<labelled_value>& pairs,
                                               std::size_t communities)
{
    std::vector<float> leader(communities, NAN);
    std::vector<std::size_t> lead(communities);
    for (const auto& [community, value] : pairs) {
        if (lead[community] == 0)
            leader[community] = value;
        lead[community] = leader[community] == value ? lead[community] + 1 : lead[community] - 1;
    }
    std::map<std::uint32_t, float> majorities;
    for (std::uint32_t community = 0; community < communities; ++community) {
        if (!std::isnan(leader[community]))
            majorities[community] = leader[community];
    }
    return majorities;
}

/// The logarithm of a bound on the chance that values drawn at random from the column agree so
/// well.
double log_chance(const feature_column& column, const std::vector<labelled_value>& agreeing,
                  std::size_t pairs, std::size_t communities)
{
    std::map<float, double> counts;
    double filled = 0;
    for (const float value : column.values) {
        if (!std::isnan(value)) {
            ++counts[value];
            ++filled;
        }
    }
    double sum = static_cast<double>(communities) * std::log(static_cast<double>(counts.size()));
    for (const labelled_value& each : agreeing)
        sum += std::log(counts[each.value] / filled);
    const auto strays = static_cast<double>(pairs - agreeing.size());
    return strays == 0 ? sum : sum + strays * (1 + std::log(static_cast<double>(pairs) / strays));
}

bool is_common_answer(const std::string& key)
{
    return plain_number(key) ||
           std::string_view(" yes no y n true false t f ").find(' ' + key + ' ') !=
               std::string_view::npos;
}

} // namespace

bool gives_away(const feature_column& column, std::span<const std::uint32_t> rows,
                const label_set& known, std::size_t tried)
{
    if (column.values.empty())
        return false;
    std::vector<labelled_value> pairs;
    for (const label& each : known.labels) {
        if (const std::uint32_t row = rows[each.vertex];
            row != no_row && !std::isnan(column.values[row]))
            pairs.push_back({each.community, column.values[row]});
    }
    const auto majorities = majority_values(pairs, known.communities.size());
    if (majorities.empty())
        return false;
    std::vector<labelled_value> agreeing = pairs;
    std::erase_if(agreeing,
                  [&](auto& each) { return each.value != majorities.at(each.community); });
    const double agreement =
        static_cast<double>(agreeing.size()) / static_cast<double>(pairs.size());

    // The labels' own names are evidence, unless any column might have them.
    constexpr double least_agreement_by_name = 0.9;
    if (!column.categories.empty() && agreement >= least_agreement_by_name &&
        std::ranges::all_of(majorities, [&](const auto& entry) {
            const std::string key = community_key(known.communities[entry.first]);
            return !is_common_answer(key) &&
                   key == community_key(column.categories[static_cast<std::size_t>(entry.second)]);
        }))
        return true;
    if (std::ranges::all_of(
            majorities, [&](auto& entry) { return entry.second == majorities.begin()->second; }))
        return false;

    constexpr double least_agreement = 0.98;
    constexpr double false_alarms = 1e-3;
    return agreement >= least_agreement &&
           log_chance(column, agreeing, pairs.size(), majorities.size()) <
               std::log(false_alarms / static_cast<double>(tried));
}

} // namespace bgl_wcgcn::io
