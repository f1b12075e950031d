// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_MAKE_RESULT_HPP
#define BGL_WCGCN_DETAIL_MAKE_RESULT_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/result.hpp>

#include <memory>
#include <string>
#include <utility>

namespace bgl_wcgcn::detail {

/// Puts the engine's findings into the caller's vertices and labels.
template <class Vertex, class Label>
partition_result<Vertex, Label> make_result(partition found, vertex_numbering<Vertex> numbers,
                                            const std::vector<Label>& labels)
{
    const auto numbering = std::make_shared<const vertex_numbering<Vertex>>(std::move(numbers));
    partition_result<Vertex, Label> result{
        .confidence = {numbering, share(std::move(found.confidence))},
        .strengths = {numbering, std::move(found.strengths)},
        .embedding = {numbering, std::move(found.embedding)},
        .unreached = numbering->vertices(found.unreached),
        .unexplained = numbering->vertices(found.unexplained),
        .centre_rounds = std::vector<centre_round<Vertex>>(found.centre_rounds.size()),
        .evidence = std::move(found.evidence),
        .expected_accuracy = found.expected_accuracy,
        .sources_disagree = found.sources_disagree,
        .structureless = found.structureless,
        .stopped = found.stopped,
        .seeds = numbering->vertices(found.seeds),
        .model = {std::move(found.model), labels},
        .recipe = std::move(found.recipe),
    };
    for (auto& [community, size, centre, conductance, features, tiny] : found.profiles)
        result.communities.push_back({labels[community], size, numbering->vertex(centre),
                                      conductance, std::move(features), tiny});
    for (const auto& [vertex, given, likely, doubt] : found.doubtful_seeds)
        result.doubtful_seeds.push_back(
            {numbering->vertex(vertex), labels[given], labels[likely], doubt});
    for (std::size_t i = 0; i < found.centre_rounds.size(); ++i)
        result.centre_rounds[i] = {numbering->vertices(found.centre_rounds[i].centres),
                                   found.centre_rounds[i].centrality};
    return result;
}

// The engine holds the commonest cases, which spares a caller's build the time.
extern template BGL_WCGCN_DECL partition_result<std::size_t, int>
make_result(partition, vertex_numbering<std::size_t>, const std::vector<int>&);
extern template BGL_WCGCN_DECL partition_result<std::size_t, std::size_t>
make_result(partition, vertex_numbering<std::size_t>, const std::vector<std::size_t>&);
extern template BGL_WCGCN_DECL partition_result<std::size_t, std::string>
make_result(partition, vertex_numbering<std::size_t>, const std::vector<std::string>&);

} // namespace bgl_wcgcn::detail

#endif
