// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_PREDICT_COMMUNITIES_HPP
#define BGL_WCGCN_ALGORITHMS_PREDICT_COMMUNITIES_HPP

#include <bgl_wcgcn/adaptors/detail/known_communities.hpp>
#include <bgl_wcgcn/adaptors/detail/local_graph.hpp>
#include <bgl_wcgcn/community_model.hpp>

namespace bgl_wcgcn {

/// Gives each of `newcomers` a community, from its features and its neighbours, at the cost of
/// visiting those. Returns the confidence in each, in order; 0 if it is unreached.
///
/// `community` is read for the other vertices, and written for the newcomers alone. A label that
/// the model does not know counts as none. `confidence` is read for the vertices that have one,
/// and lets the sure ones count for more. Throws `std::invalid_argument` for a bad argument,
/// before anything is written.
template <network Network, class Label, std::ranges::input_range Vertices,
          community_map<Label> CommunityMap, confidence_map ConfidenceMap>
    requires std::convertible_to<std::ranges::range_reference_t<const Vertices>, vertex_t<Network>>
std::vector<float> predict_communities(const Network& g, const community_model<Label>& model,
                                       const Vertices& newcomers, CommunityMap community,
                                       ConfidenceMap confidence, unsigned threads = 0)
{
    detail::local_graph<Network> around(g);
    std::vector<detail::vertex_id> asked;
    for (const auto& v : newcomers)
        around.read(asked.emplace_back(around.meet_given(v)));
    detail::read_small_neighbours(around);
    const auto [numbering, graph, outside] = around.copy(true, model.feature_columns());
    for (detail::vertex_id& id : asked)
        id = numbering.find(around.at(id));

    const std::vector<detail::guess> guesses = detail::predict(
        model.engine(), graph,
        detail::known_communities(community, confidence, numbering, model.labels(), asked), asked,
        threads);

    std::vector<float> sureness;
    for (const detail::vertex_id id : asked) {
        if (guesses[id].community == detail::none && !detail::holds_optionals<CommunityMap>)
            numbering.refuse(id, detail::cannot_say_unreached);
        sureness.push_back(guesses[id].confidence);
    }
    for (const detail::vertex_id id : asked)
        detail::write_community(community, numbering.vertex(id), guesses[id].community,
                                model.labels());
    return sureness;
}

/// The same without the old vertices' confidence.
template <network Network, class Label, std::ranges::input_range Vertices,
          community_map<Label> CommunityMap>
    requires std::convertible_to<std::ranges::range_reference_t<const Vertices>, vertex_t<Network>>
std::vector<float> predict_communities(const Network& g, const community_model<Label>& model,
                                       const Vertices& newcomers, CommunityMap community,
                                       unsigned threads = 0)
{
    return predict_communities(g, model, newcomers, community, detail::usual_confidence(), threads);
}

/// The same for every vertex of another graph, in the order of `vertices(g)`.
template <network Network, class Label, community_map<Label> CommunityMap>
std::vector<float> predict_communities(const Network& g, const community_model<Label>& model,
                                       CommunityMap community, unsigned threads = 0)
{
    const auto [first, last] = vertices(detail::as_attributed(g).graph);
    return predict_communities(g, model, std::vector<vertex_t<Network>>(first, last), community,
                               threads);
}

} // namespace bgl_wcgcn

#endif
