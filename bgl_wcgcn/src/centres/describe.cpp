// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/centres/describe.hpp>
#include <bgl_wcgcn/src/centres/importance.hpp>
#include <bgl_wcgcn/src/graph/members.hpp>
#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bgl_wcgcn::detail {
namespace {

using profile = community_profile<vertex_id, community_id>;

/// Calls `visit(column, value)` along some rows, each of which is asked for ahead of its turn.
template <class Visit>
void for_each_in_rows(const sparse_matrix& sparse, std::span<const vertex_id> rows, Visit visit)
{
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i + 8 < rows.size())
            prefetch_row(sparse, rows[i + 8]);
        sparse.for_each_in_row(rows[i], visit);
    }
}

/// Ranks a community's features by how far their mean stands above the rest of the graph's, in
/// standard deviations. Vertices without features count on neither side.
class feature_contrast {
public:
    explicit feature_contrast(const sparse_matrix& features)
        : features_(features), totals_(features.columns)
    {
        for (std::size_t v = 0; v < features.rows(); ++v) {
            described_ += features.row_size(v) != 0 ? 1 : 0;
            features.for_each_in_row(v, [&](std::uint32_t column, double value) {
                totals_[column].sum += value;
                totals_[column].squares += value * value;
            });
        }
    }

    std::vector<distinctive_feature> most_telling(std::span<const vertex_id> members) const
    {
        const auto size = static_cast<double>(std::ranges::count_if(
            members, [&](vertex_id v) { return features_.row_size(v) != 0; }));
        std::vector<double> inside(features_.columns);
        for_each_in_rows(features_, members,
                         [&](std::uint32_t column, double value) { inside[column] += value; });

        std::vector<std::pair<double, distinctive_feature>> ranked;
        for (std::size_t column = 0; column < inside.size(); ++column) {
            const double sum = inside[column];
            if (sum == 0 || size == described_)
                continue;
            const double mean = totals_[column].sum / described_;
            const double variance = totals_[column].squares / described_ - mean * mean;
            const distinctive_feature feature{column, sum / size,
                                              (totals_[column].sum - sum) / (described_ - size)};
            if (feature.mean_inside > feature.mean_outside && variance > 1e-12 * mean * mean)
                ranked.emplace_back(
                    (feature.mean_inside - feature.mean_outside) / std::sqrt(variance), feature);
        }
        const auto last = ranked.begin() + std::min<std::ptrdiff_t>(10, std::ssize(ranked));
        std::ranges::partial_sort(ranked, last, {}, [](const auto& entry) {
            return std::pair(-entry.first, entry.second.column);
        });
        std::vector<distinctive_feature> best;
        for (auto entry = ranked.begin(); entry != last; ++entry)
            best.push_back(entry->second);
        return best;
    }

private:
    struct moments {
        double sum = 0;
        double squares = 0;
    };

    const sparse_matrix& features_;
    std::vector<moments> totals_;
    double described_ = 0;
};

} // namespace

std::vector<vertex_id> structure_centres(const sparse_matrix& adjacency,
                                         std::span<const community_id> community,
                                         std::size_t communities, const slp_weights& weights)
{
    const std::vector<double> importance = importance_within(adjacency, community, weights);
    std::vector<vertex_id> centres(communities, none);
    for (vertex_id v = 0; v < community.size(); ++v) {
        if (community[v] == none)
            continue;
        vertex_id& centre = centres[community[v]];
        if (centre == none || importance[v] > importance[centre])
            centre = v;
    }
    return centres;
}

std::vector<profile> outline_communities(const sparse_matrix& adjacency,
                                         std::span<const community_id> community,
                                         std::size_t communities)
{
    std::vector<std::pair<double, double>> degree_and_leaving(community.size());
    for_each_index(community.size(), adjacency.entries() * 16, [&](std::size_t u) {
        double degree = 0;
        double leaving = 0;
        adjacency.for_each_in_row(u, [&](vertex_id v, double weight) {
            degree += weight;
            leaving += weight * static_cast<double>(community[v] != community[u]);
        });
        degree_and_leaving[u] = {degree, leaving};
    });

    std::vector<profile> profiles(communities);
    std::vector<double> volumes(communities);
    std::vector<double> cuts(communities);
    double total = 0;
    for (vertex_id v = 0; v < community.size(); ++v) {
        total += degree_and_leaving[v].first;
        if (community[v] == none)
            continue;
        profile& own = profiles[community[v]];
        if (own.size++ == 0 || adjacency.row_size(v) > adjacency.row_size(own.centre))
            own.centre = v;
        volumes[community[v]] += degree_and_leaving[v].first;
        cuts[community[v]] += degree_and_leaving[v].second;
    }
    for (community_id k = 0; k < communities; ++k) {
        profiles[k].label = k;
        if (cuts[k] > 0)
            profiles[k].conductance =
                cuts[k] / std::max(cuts[k], std::min(volumes[k], total - volumes[k]));
    }
    return profiles;
}

std::vector<profile> describe_communities(const snapshot& graph,
                                          std::span<const community_id> community,
                                          std::span<const vertex_id> centres)
{
    const auto members = members_of(community, centres.size());
    const feature_contrast contrast(graph.features);
    std::vector<profile> profiles = outline_communities(graph.adjacency, community, centres.size());
    for_each_task(profiles.size(), graph.features.entries() * 16, [&](std::size_t k) {
        profiles[k].centre = centres[k];
        profiles[k].features = contrast.most_telling(members[k]);
    });
    return profiles;
}

} // namespace bgl_wcgcn::detail
