// SPDX-License-Identifier: BSL-1.0

// The compiled engine's entry points. Nothing here depends on the caller's types or on Armadillo.

#ifndef BGL_WCGCN_DETAIL_ENGINE_HPP
#define BGL_WCGCN_DETAIL_ENGINE_HPP

#include <bgl_wcgcn/communities.hpp>
#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/model.hpp>
#include <bgl_wcgcn/detail/run_request.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/vertex_table.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace bgl_wcgcn::detail {

/// What the caller knows of the communities.
struct task {
    labelling seeds{};
    std::optional<communities> wanted{}; ///< Set if there may be some that have no seed.

    /// Each vertex's community in an earlier run, or `none`; empty if there was none. The labelled
    /// communities have the seeds' numbers.
    std::vector<community_id> former{};
};

/// All that it takes to repeat a run on its graph.
struct recipe {
    task asked;
    partition_options options;
    std::uint64_t seed;
    std::size_t vertices;
};

/// A `partition_result` in the engine's own numbers.
struct partition {
    std::vector<community_id> community{}; ///< `none` where unreached.
    std::vector<float> confidence{};
    id_table<std::vector<float>> strengths{};
    id_table<std::span<const float>> embedding{};
    std::vector<community_profile<vertex_id, community_id>> profiles{};
    std::vector<doubtful_seed<vertex_id, community_id>> doubtful_seeds{};
    std::vector<vertex_id> unreached{};
    std::vector<vertex_id> unexplained{};
    std::vector<centre_round<vertex_id>> centre_rounds{};
    std::vector<evidence_share> evidence{};
    std::optional<accuracy_range> expected_accuracy{};
    bool sources_disagree = false;
    bool structureless = false;
    bool stopped = false;
    std::vector<vertex_id> seeds{};
    std::vector<community_id> continues{}; ///< The former number of each community, or `none`.
    std::vector<community_id> origins{};   ///< The number that the method gave each.
    detail::model model{};
    std::shared_ptr<const detail::recipe> recipe{};
};

BGL_WCGCN_DECL id_table<float> share(std::vector<float> values);

/// The vertices with no features, and no path to a seed or to a vertex with features. Where
/// communities without a seed are wanted, any edge is evidence too.
BGL_WCGCN_DECL std::vector<vertex_id> find_unreached(const snapshot& graph, const task& asked);

BGL_WCGCN_DECL partition find_partition(snapshot graph, const task& asked,
                                        const partition_options& options,
                                        const run_request& request);

/// Why a run gave a vertex to one community, with this confidence, and not to another.
struct question {
    vertex_id vertex;
    community_id community;
    community_id runner_up;
    float confidence;
};

/// Repeats a run to ask its experts which features counted. Throws `std::invalid_argument` if it
/// ends otherwise than the questions say.
BGL_WCGCN_DECL std::vector<std::vector<feature_effect>>
find_effects(snapshot graph, const recipe& repeated, std::span<const question> questions);

/// Algorithm 1, or the peaks of the decision graph where there are no seeds.
BGL_WCGCN_DECL std::vector<vertex_id> find_centres(snapshot graph, const task& asked,
                                                   const partition_options& options,
                                                   const run_request& request);

BGL_WCGCN_DECL std::vector<suggestion<vertex_id>>
find_suggestions(snapshot graph, const labelling& seeds, std::size_t count,
                 const partition_options& options, const run_request& request);

} // namespace bgl_wcgcn::detail

#endif
