// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_CANDIDATES_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_CANDIDATES_HPP

#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/src/methods/automatic/feature_axes.hpp>
#include <bgl_wcgcn/src/numerics/spectrum.hpp>
#include <bgl_wcgcn/src/numerics/views.hpp>

#include <map>
#include <optional>
#include <vector>

namespace bgl_wcgcn::detail {

/// One source of evidence, as views that count alike: a narrow one for the broad shape, and perhaps
/// a wide one for detail.
struct candidate {
    evidence_source source = evidence_source::nothing;
    std::vector<view> views{}; ///< None if the graph gives none.
    double prior = 0;          ///< Its odds before any label is seen.
    double chosen_from = 1;    ///< How many there were, if the seeds chose it.
    /// The odds at which it joins the smoothed features, which miss what is far along the edges.
    double backing = 0;
};

/// The candidates of one graph, each made when it is first asked for. It refers to the graph.
class candidates {
public:
    /// The views have room for so many communities. Components that are too small to be one, and
    /// hold no seed, are left out of the spectrum.
    candidates(const snapshot& graph, const labelling& seeds, std::size_t communities,
               const automatic_options& options, random_stream random);

    const snapshot& graph() const { return graph_; }
    const feature_axes& axes() const { return axes_; }
    std::size_t communities() const { return communities_; }

    /// Has the views made again, if they have no room for so many.
    void make_room_for(std::size_t communities);

    const candidate& of(evidence_source source);

    /// The features' source: smoothed, unless edges and features are unrelated.
    evidence_source of_features() const;

    /// The likeliest to be enough on its own: the smoothed features if they bear out the edges in
    /// full, and otherwise the eigenvectors, after any features needed to place every vertex.
    std::vector<candidate> first();

    /// Those that have views, but for any that can be seen to have no chance before it is made.
    std::vector<candidate> all();

    /// What to cluster by where no label can judge: the features, and the eigenvectors' backing.
    std::vector<view> features_and_groups();

    /// The leading (`sign` 1) or the last (-1) eigenvectors of the regularised walk.
    const walk_spectrum& spectrum(int sign);

    /// How many of them stand out from a random graph's, not counting the first.
    std::size_t eigenvalues_beyond_chance(int sign);

    bool features_have_structure() const;

    /// For each of a `tracer`'s parts, how far the values are above their mean.
    arma::frowvec heights_around(vertex_id v) const;

    /// A narrow view for so many communities, and a wide one of all the axes.
    static std::vector<view> spectral_views(const eigen_axes& axes, std::size_t communities);

private:
    candidate make(evidence_source source);
    candidate dense_groups_candidate();
    view feature_view(double coupling, bool is_wide) const;
    double coupling() const { return smooths_ ? axes_.coupling().strength() : 0; }
    double prior_of(evidence_source features, std::size_t communities) const;
    double standing_of(int sign);
    bool own_features_have_a_chance(const candidate& leader) const;

    const snapshot& graph_;
    const labelling& seeds_;
    std::size_t communities_;
    bool smooths_;
    random_stream random_;
    feature_axes axes_;
    std::map<int, walk_spectrum> spectra_;
    std::map<evidence_source, candidate> made_;
};

} // namespace bgl_wcgcn::detail

#endif
