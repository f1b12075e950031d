// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/engine/continuation.hpp>
#include <bgl_wcgcn/src/metrics/contingency.hpp>
#include <bgl_wcgcn/src/modularity/constants.hpp>

#include <map>
#include <numeric>

namespace bgl_wcgcn::detail {
namespace {

/// Puts one of a vertex's strengths just ahead, if it is among them and not far behind.
void favour(std::size_t place, std::span<float> strengths)
{
    if (place == strengths.size() ||
        largest_of(strengths) >= tuned::odds_to_move * strengths[place])
        return;
    const arma::fvec before(strengths.data(), strengths.size());
    arma::fvec levelled = arma::clamp(before, 0, before[place]);
    levelled[place] *= 1.001F;
    levelled *= arma::accu(before) / arma::accu(levelled);
    std::ranges::copy(levelled, strengths.begin());
}

} // namespace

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

void favour_former(memberships& found, const task& asked)
{
    if (asked.former.empty())
        return;
    const std::vector<community_id> community = strongest(found);
    std::map<community_id, community_id> heirs;
    for (community_id k = 0;
         const community_id former : continued_communities(community, found.communities(), asked))
        heirs[former] = k++;
    heirs.erase(none);
    for (vertex_id v = 0; v < community.size(); ++v) {
        const auto heir = heirs.find(asked.former[v]);
        if (heir == heirs.end() || community[v] == none || community[v] == heir->second)
            continue;
        if (found.is_sparse()) {
            const auto listed = found.sparse_strengths.row_indices(v);
            favour(std::ranges::find(listed, heir->second) - listed.begin(),
                   found.sparse_strengths.row_values(v));
        } else {
            favour(heir->second, column_of(found.strengths, v));
        }
    }
}

} // namespace bgl_wcgcn::detail
