// SPDX-License-Identifier: BSL-1.0

#include "commands/scores.hpp"

#include <bgl_wcgcn/algorithms/partition_metrics.hpp>

namespace wcgcn {

score_list agreement(const assignment& found, const assignment& truth)
{
    namespace wc = bgl_wcgcn;
    return {{"accuracy", 100 * wc::accuracy(found, truth)},
            {"matched_accuracy", 100 * wc::matched_accuracy(found, truth)},
            {"macro_f1", 100 * wc::macro_f1(found, truth)},
            {"matched_macro_f1", 100 * wc::matched_macro_f1(found, truth)},
            {"nmi", 100 * wc::normalised_mutual_information(found, truth)},
            {"ami", 100 * wc::adjusted_mutual_information(found, truth)},
            {"ari", 100 * wc::adjusted_rand_index(found, truth)}};
}

assignment as_assignment(const bgl_wcgcn::io::label_set& set, std::size_t vertices)
{
    assignment communities(vertices);
    for (const auto& each : set.labels)
        communities[each.vertex] = each.community;
    return communities;
}

void keep_largest_component(assignment& truth, const network& graph)
{
    const std::vector<bool> inside = graph.largest_component();
    for (std::size_t v = 0; v < truth.size(); ++v) {
        if (!inside[v])
            truth[v].reset();
    }
}

} // namespace wcgcn
