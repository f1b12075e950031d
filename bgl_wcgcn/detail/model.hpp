// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_MODEL_HPP
#define BGL_WCGCN_DETAIL_MODEL_HPP

#include <bgl_wcgcn/detail/archive.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/explanation.hpp>
#include <bgl_wcgcn/findings.hpp>

#include <memory>
#include <span>

namespace bgl_wcgcn::detail {

class classifier;

/// A `community_model` in the engine's own numbers.
struct BGL_WCGCN_DECL model {
    std::shared_ptr<const classifier> fitted{};

    /// Throws `std::invalid_argument` if there is none.
    const classifier& get() const;

    std::size_t communities() const;
    std::size_t feature_columns() const;
    void serialize(archive& stored, unsigned);
};

struct guess {
    community_id community = none;
    float confidence = 0;
};

/// `graph` needs the edges of the newcomers alone. `known` is for the other vertices.
BGL_WCGCN_DECL std::vector<guess> predict(const model& learned, const snapshot& graph,
                                          const std::vector<guess>& known,
                                          std::span<const vertex_id> newcomers, unsigned threads);

/// How a model sees one vertex.
struct account {
    std::vector<float> strengths{};
    std::vector<feature_effect> features{}; ///< For its community, and against the runner-up.
    std::vector<float> likeness{};          ///< To each vertex that was asked about.
    community_id runner_up = none;
};

/// `asked` is the vertex, and then those to compare it with.
BGL_WCGCN_DECL account account_for(const model& learned, const snapshot& graph,
                                   const std::vector<guess>& known,
                                   std::span<const vertex_id> asked);

/// The strongest community other than `left_out`; `none` if no other has any strength.
BGL_WCGCN_DECL community_id strongest_but(std::vector<float> strengths, community_id left_out);

BGL_WCGCN_DECL bool went_by_features(const std::vector<evidence_share>& evidence);

} // namespace bgl_wcgcn::detail

#endif
