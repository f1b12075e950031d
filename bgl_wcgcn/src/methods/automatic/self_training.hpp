// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_SELF_TRAINING_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_SELF_TRAINING_HPP

#include <bgl_wcgcn/src/methods/automatic/classifier.hpp>
#include <bgl_wcgcn/src/methods/automatic/evidence.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// Widens the labels round by round: the surest members of each community become its
/// pseudo-labels, and the classifier is fitted again. The rounds run on a sample of the graph.
class self_training {
public:
    /// `poisson` holds a column for each vertex, or is empty.
    self_training(const evidence& known, const labelling& seeds, std::size_t communities,
                  matrix poisson, const automatic_options& options, random_stream random);

    /// Starts from the seeds alone. Each community must have one.
    void start();

    /// Starts from the seeds and a rough partition of some other vertices.
    void start(std::span<const labelled_vertex> rough);

    /// Takes the surest `share` of each community for pseudo-labels, and fits again.
    void widen(double share, bool last);

    /// Applies the latest fit to the whole graph.
    memberships finish() const;

private:
    std::vector<example> seed_examples() const;
    void fit(const std::vector<view>& views, std::vector<example> examples, float leniency);
    void add_poisson(matrix& scores, const matrix& poisson) const;

    const evidence& known_;
    const labelling& seeds_;
    std::size_t communities_;
    bool doubt_seeds_;
    matrix poisson_;

    std::vector<vertex_id> sample_; ///< The seeds, in their order, and then other vertices.
    std::vector<view> sample_views_;
    matrix sample_poisson_;

    std::optional<classifier> classifier_;
    matrix sample_scores_;
    matrix held_out_; ///< The seeds' scores, in units of `typical_score_`.
    float typical_score_ = 1;
};

} // namespace bgl_wcgcn::detail

#endif
