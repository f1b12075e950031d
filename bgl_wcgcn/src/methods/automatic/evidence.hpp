// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_AUTOMATIC_EVIDENCE_HPP
#define BGL_WCGCN_SRC_METHODS_AUTOMATIC_EVIDENCE_HPP

#include <bgl_wcgcn/src/methods/automatic/views.hpp>

namespace bgl_wcgcn::detail {

/// What the default method classifies by, each part weighted by what it is worth on this graph.
struct evidence {
    std::vector<view> views{};
    float poisson_weight = 0;   ///< Of labels spread along the edges, against 1 for the views.
    float edge_share = 0;       ///< The weight of the views that see only edges.
    float completeness = 0;     ///< See `edge_coupling::completeness`.
    bool has_structure = false; ///< Whether edges or features hold more than chance would.

    /// Takes both views of a source, which divide its `share` between them.
    void add(view_pair&& source, double share);
};

evidence gather_evidence(const snapshot& graph, const labelling& seeds, std::size_t communities,
                         const automatic_options& options, random_stream random);

} // namespace bgl_wcgcn::detail

#endif
