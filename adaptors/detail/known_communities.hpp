// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_DETAIL_KNOWN_COMMUNITIES_HPP
#define BGL_WCGCN_ADAPTORS_DETAIL_KNOWN_COMMUNITIES_HPP

#include <bgl_wcgcn/adaptors/community_map.hpp>
#include <bgl_wcgcn/detail/model.hpp>

#include <map>

namespace bgl_wcgcn {
namespace detail {

/// Stands in for a map of confidences that the caller has not kept.
inline auto usual_confidence()
{
    return boost::static_property_map<float>(0.7F);
}

/// What the maps hold for each vertex, with its community as a place in `labels` or `none`. The
/// entries of the `unknown` vertices are not read.
template <class CommunityMap, class ConfidenceMap, class Vertex, class Label>
std::vector<guess> known_communities(const CommunityMap& community, const ConfidenceMap& confidence,
                                     const vertex_numbering<Vertex>& numbering,
                                     const std::vector<Label>& labels,
                                     const std::vector<vertex_id>& unknown = {})
{
    using boost::get;
    using value = typename boost::property_traits<CommunityMap>::value_type;
    std::map<value, community_id> numbers;
    for (community_id k = 0; k < labels.size(); ++k) {
        check_fits<value>(labels[k]);
        numbers.emplace(static_cast<value>(Label(labels[k])), k);
    }
    std::vector<bool> is_unknown(numbering.size());
    for (const vertex_id v : unknown)
        is_unknown[v] = true;
    std::vector<guess> known(numbering.size());
    for (vertex_id v = 0; v < known.size(); ++v) {
        const auto found =
            is_unknown[v] ? numbers.end() : numbers.find(get(community, numbering.vertex(v)));
        if (found == numbers.end())
            continue;
        known[v] = {found->second, static_cast<float>(get(confidence, numbering.vertex(v)))};
        if (!(known[v].confidence >= 0 && known[v].confidence <= 1))
            refuse("the confidence of " + numbering.name(v), known[v].confidence, "from 0 to 1");
        known[v].confidence = std::max(known[v].confidence, 1e-3F);
    }
    return known;
}

template <class Label>
std::optional<Label> label_or_nothing(community_id community, const std::vector<Label>& labels)
{
    return community == none ? std::nullopt : std::optional<Label>(labels[community]);
}

} // namespace detail

/// A readable vertex property map of numbers from 0 to 1, such as `partition_result::confidence`.
template <class Map>
concept confidence_map = std::floating_point<typename boost::property_traits<Map>::value_type>;

} // namespace bgl_wcgcn

#endif
