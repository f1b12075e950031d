// SPDX-License-Identifier: BSL-1.0

// The labels around each vertex. No seed's column holds anything of its own label.

#ifndef BGL_WCGCN_SRC_NUMERICS_NEARBY_LABELS_HPP
#define BGL_WCGCN_SRC_NUMERICS_NEARBY_LABELS_HPP

#include <bgl_wcgcn/src/numerics/community_shares.hpp>

#include <map>

namespace bgl_wcgcn::detail {

/// Each seed is a source of its label, which a random walk carries for up to `hops` (Calder et al.
/// 2020). Returns how much of each reaches a vertex. Beyond that reach, a vertex takes after the
/// nearest one within it.
///
/// A seed's column comes from the seeds of the other folds.
community_shares spread_labels(const sparse_matrix& adjacency, const labelling& seeds,
                               std::span<const std::uint32_t> fold, std::size_t hops);

/// The weight of each label at one hop.
community_shares labels_at_one_hop(const sparse_matrix& adjacency, const labelling& seeds);

/// The same at two hops, less what a vertex's own label sends back.
community_shares labels_at_two_hops(const sparse_matrix& adjacency, const labelling& seeds);

/// The labels in each vertex's own part of the graph.
class labels_by_part {
public:
    labels_by_part() = default;
    labels_by_part(std::vector<community_id> part, const labelling& seeds, float say);

    /// Silences each part whose seeds disagree.
    void keep_unanimous_parts();

    /// `say` times the logarithms of their counts, less their mean. Each community's seeds weigh
    /// alike, and half a seed is added for the benefit of the doubt.
    matrix columns(std::span<const vertex_id> vertices) const;

private:
    std::vector<community_id> part_;
    std::vector<std::map<community_id, float>> counts_; ///< In each part.
    std::vector<community_id> label_;
    arma::fvec weights_; ///< Of one seed of each community.
    float say_ = 0;
};

} // namespace bgl_wcgcn::detail

#endif
