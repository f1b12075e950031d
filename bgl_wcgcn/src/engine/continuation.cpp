// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/engine/continuation.hpp>
#include <bgl_wcgcn/src/metrics/contingency.hpp>
#include <bgl_wcgcn/src/modularity/constants.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>

#include <map>
#include <numeric>

namespace bgl_wcgcn::detail {

std::vector<community_id> continued_communities(std::vector<community_id> community,
                                                std::size_t communities, const task& asked)
{
    if (asked.former.empty())
        return {};
    const std::size_t labelled = asked.seeds.communities;
    for (vertex_id v = 0; v < community.size(); ++v) {
        if (community[v] < labelled || asked.former[v] < labelled)
            community[v] = none;
    }
    std::vector<community_id> continued = heirs_of(contingency(community, asked.former));
    continued.resize(communities, none);
    std::iota(continued.begin(), continued.begin() + static_cast<std::ptrdiff_t>(labelled), 0);
    return continued;
}

void favour_former(matrix& strengths, const task& asked)
{
    if (asked.former.empty())
        return;
    const std::vector<community_id> community = strongest(strengths);
    std::map<community_id, community_id> heirs;
    for (community_id k = 0;
         const community_id former : continued_communities(community, strengths.n_rows, asked))
        heirs[former] = k++;
    heirs.erase(none);
    for (vertex_id v = 0; v < community.size(); ++v) {
        const auto heir = heirs.find(asked.former[v]);
        if (heir == heirs.end() || community[v] == none || community[v] == heir->second)
            continue;
        const float held = strengths(heir->second, v);
        if (strengths(community[v], v) >= tuned::odds_to_move * held)
            continue;
        arma::fvec levelled = arma::clamp(strengths.col(v), 0, held);
        levelled[heir->second] *= 1.001F;
        strengths.col(v) = arma::normalise(levelled, 1);
    }
}

} // namespace bgl_wcgcn::detail
