// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_RESULT_HPP
#define BGL_WCGCN_RESULT_HPP

#include <bgl_wcgcn/community_model.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/vertex_table.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace bgl_wcgcn {

namespace detail {
struct recipe;
} // namespace detail

/// What `gcn_partition` learned beside each vertex's community.
template <class Vertex, class Label>
struct partition_result {
    /// Labelled communities in the order of their labels, then found ones from the largest down.
    std::vector<community_profile<Vertex, Label>> communities{};

    /// A vertex's largest strength: 1 for a seed, 0 for an unreached vertex.
    vertex_table<Vertex, float> confidence{};

    /// A vertex's membership of each of `communities`; of sum 1 unless it is unreached.
    /// The row is made on request, since thousands of communities are not stored in full.
    vertex_table<Vertex, std::vector<float>> strengths{};

    /// Coordinates in which similar vertices lie close together.
    vertex_table<Vertex, std::span<const float>> embedding{};

    /// The seeds that look wrong, the most doubtful first.
    std::vector<doubtful_seed<Vertex, Label>> doubtful_seeds{};

    /// The vertices for which there is no evidence. They have no community.
    std::vector<Vertex> unreached{};

    /// The members of any large group that resembles no seed, and may be a community of its own.
    std::vector<Vertex> unexplained{};

    /// The rounds of Algorithm 1, if it ran.
    std::vector<centre_round<Vertex>> centre_rounds{};

    /// What the default method went by, the largest share first.
    std::vector<evidence_share> evidence{};

    /// From the default method, if it was given seeds alone and some community has two.
    std::optional<accuracy_range> expected_accuracy{};

    /// Whether communities were to be found, and edges and features each show clear, different
    /// ones.
    bool sources_disagree = false;

    /// Whether communities were to be found, and the graph has no more structure than chance gives.
    bool structureless = false;

    /// Whether the visitor stopped the run. The partition is then the latest one at hand.
    bool stopped = false;

    /// The vertices whose labels were given.
    std::vector<Vertex> seeds{};

    /// For `predict_communities`.
    community_model<Label> model{};

    /// For `explain_community`.
    std::shared_ptr<const detail::recipe> recipe{};

    /// The structure centre of each of `communities`.
    std::vector<Vertex> centres() const
    {
        std::vector<Vertex> result;
        result.reserve(communities.size());
        for (const auto& community : communities)
            result.push_back(community.centre);
        return result;
    }
};

} // namespace bgl_wcgcn

#endif
