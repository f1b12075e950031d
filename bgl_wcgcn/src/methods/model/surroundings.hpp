// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_MODEL_SURROUNDINGS_HPP
#define BGL_WCGCN_SRC_METHODS_MODEL_SURROUNDINGS_HPP

#include <bgl_wcgcn/detail/model.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_axes.hpp>

namespace bgl_wcgcn::detail {

/// What a vertex's neighbours say of it, for a batch of vertices.
///
/// Each of the learned communities has a slot. One more stands for whichever other community has
/// most of the vertex's edges, so that thousands of communities cost no more than a few.
struct neighbour_votes {
    matrix shares;        ///< A row a slot.
    arma::frowvec voters; ///< How many neighbours have a community, each as sure as it is.
    std::vector<community_id> other; ///< In the last slot, or `none`.
};

/// Puts a vertex and its neighbours into a column of numbers that mean the same in any graph.
class surroundings {
public:
    surroundings() = default;

    /// `sizes` are those of the communities.
    surroundings(const feature_axes& axes, double weight_power, const std::vector<double>& sizes);

    std::size_t communities() const { return slot_.size(); }
    std::size_t slots() const { return learned_.size() + (learned_.size() < slot_.size() ? 1 : 0); }
    std::uint32_t slot_of(community_id k) const { return slot_[k]; }

    community_id community_in(std::size_t slot, community_id other) const
    {
        return slot < learned_.size() ? learned_[slot] : other;
    }

    std::size_t feature_columns() const { return axes() == 0 ? 0 : scaler_.raw_columns(); }

    /// Each vertex's own features, its neighbours' mean, and its degree: the part of the inputs
    /// that no community changes.
    matrix describe(const snapshot& graph, std::span<const vertex_id> vertices) const;

    neighbour_votes votes(const sparse_matrix& adjacency, std::span<const guess> known,
                          std::span<const vertex_id> vertices) const;

    matrix inputs(const matrix& described, const neighbour_votes& given) const;
    std::size_t input_rows() const { return 2 * axes() + slots() + 3; }

    bool has_features(std::span<const float> described) const
    {
        return !is_zero(described.first(2 * axes()));
    }

    /// Traces a gradient of the inputs of `v` back to the feature columns that count most.
    std::vector<feature_effect> effects(const snapshot& graph, vertex_id v,
                                        const arma::fvec& gradient) const;

    void serialize(archive& stored, unsigned);

private:
    std::size_t axes() const { return frame_.axes.n_rows; }
    float raised(float share) const;
    sparse_matrix sampled_edges(const sparse_matrix& adjacency,
                                std::span<const vertex_id> vertices) const;

    feature_scaler scaler_;
    feature_frame frame_;
    matrix mean_;
    double weight_power_ = 1;
    std::vector<community_id> learned_;
    std::vector<std::uint32_t> slot_; ///< Of each community.
};

} // namespace bgl_wcgcn::detail

#endif
