// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_FINDINGS_HPP
#define BGL_WCGCN_FINDINGS_HPP

#include <cstddef>
#include <vector>

namespace bgl_wcgcn {

/// A feature that is higher in a community than in the rest of the graph, beyond chance.
struct distinctive_feature {
    std::size_t column = 0;
    double mean_inside = 0;
    double mean_outside = 0;
};

/// What a person needs in order to name a community.
template <class Vertex, class Label>
struct community_profile {
    Label label{};
    std::size_t size = 0;
    Vertex centre{};        ///< Its structure centre.
    double conductance = 0; ///< The weight that leaves it, over the smaller side's volume.
    std::vector<distinctive_feature> features{}; ///< At most ten, the most telling first.
    bool tiny = false; ///< Found as a separate component of a few vertices, beside far larger ones.
};

/// A seed that the rest of the evidence puts in another community. It keeps its given label.
template <class Vertex, class Label>
struct doubtful_seed {
    Vertex vertex{};
    Label given{};
    Label likely{};
    double doubt = 0; ///< From 0 to 1.
};

/// A vertex that is worth labelling.
template <class Vertex>
struct suggestion {
    Vertex vertex{};
    std::size_t stands_for = 0; ///< How many vertices are more like it than like any other label.
    double confidence = 0;      ///< In its community as things stand; 0 before two are labelled.
};

/// One round of Algorithm 1.
template <class Vertex>
struct centre_round {
    std::vector<Vertex> centres{}; ///< One a community.
    double centrality = 0;         ///< Their Eq. 8.
};

/// What the default method can go by.
enum class evidence_source {
    smoothed_features, ///< A vertex's features together with those around it.
    own_features,      ///< A vertex's features alone.
    one_feature,       ///< The feature column that sets the labels apart best.
    dense_groups,      ///< The groups within which edges are dense.
    linking_pattern,   ///< Those, and the groups whose edges lead to other groups.
    degree,            ///< How many edges a vertex and its neighbours have.
    nearby_labels,     ///< The labels within a few hops.
    combinations,      ///< All of those together, as trees and a perceptron learn them.
    nothing,           ///< How common each label is.
};

struct evidence_share {
    evidence_source source = evidence_source::nothing;
    double share = 0;
};

/// The share of the unlabelled vertices that should be right, going by labels that were held out.
struct accuracy_range {
    double estimate = 0;
    double low = 0; ///< With `high`, a 95% interval.
    double high = 1;
};

} // namespace bgl_wcgcn

#endif
