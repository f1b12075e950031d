// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_SLP_SIMILARITY_HPP
#define BGL_WCGCN_ALGORITHMS_SLP_SIMILARITY_HPP

#include <bgl_wcgcn/adaptors/detail/local_walk.hpp>
#include <bgl_wcgcn/detail/importance.hpp>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

namespace bgl_wcgcn {

/// Eq. 4: the weighted number of simple paths of one, two and three edges between two vertices.
template <network Network>
double slp_similarity(const Network& g, const vertex_t<Network>& u, const vertex_t<Network>& v,
                      const slp_weights& weights = {})
{
    detail::validate(weights);
    detail::check_is_vertex(g, u);
    detail::check_is_vertex(g, v);
    if (u == v)
        return 0;
    const auto neighbours = detail::local_walk(g);
    const auto next_to_v = neighbours(v);
    const auto touches_v = [&](const vertex_t<Network>& w) {
        return std::binary_search(next_to_v.begin(), next_to_v.end(), w, std::less{}) ? 1 : 0;
    };

    double two_edges = 0;
    double three_edges = 0;
    for (const auto& a : neighbours(u)) {
        if (a == v)
            continue;
        two_edges += touches_v(a);
        for (const auto& b : neighbours(a))
            three_edges += b == u ? 0 : touches_v(b);
    }
    return detail::slp(weights, touches_v(u), two_edges, three_edges);
}

/// Eq. 4 from one source: writes a (vertex, similarity) pair for each other vertex within three
/// edges of it, in the order of their descriptors. Returns the end of the output.
template <network Network, std::output_iterator<std::pair<vertex_t<Network>, double>> Output>
Output slp_similarity(const Network& g, const vertex_t<Network>& source, Output similarities,
                      const slp_weights& weights = {})
{
    detail::validate(weights);
    detail::check_is_vertex(g, source);
    const auto neighbours = detail::local_walk(g);

    // Walks are counted a length at a time, so that no neighbourhood is read once for each path.
    struct walk_counts {
        double one = 0, two = 0, three = 0;
    };
    std::map<vertex_t<Network>, walk_counts> walks;
    for (const auto& a : neighbours(source)) {
        const auto beyond = neighbours(a);
        walks[a].one = 1;
        walks[a].three = 1 - static_cast<double>(beyond.size()); // Less those that return to a.
        for (const auto& b : beyond)
            walks[b].two += b == source ? 0 : 1;
    }
    for (const auto& [b, counts] : walks) {
        if (counts.two == 0)
            continue;
        for (const auto& c : neighbours(b))
            walks[c].three += counts.two;
    }
    walks.erase(source);

    for (const auto& [v, counts] : walks)
        *similarities++ = std::pair(v, detail::slp(weights, counts.one, counts.two, counts.three));
    return similarities;
}

/// Eq. 5: writes for each vertex the sum of its similarities to all others.
template <network Network, class ImportanceMap>
void slp_importance(const Network& g, ImportanceMap importance, const slp_weights& weights = {})
{
    using boost::put;
    detail::validate(weights);
    const auto numbering = detail::number_vertices(g);
    const auto values = detail::importance(detail::copy_edges(g, numbering), weights);
    for (detail::vertex_id id = 0; id < numbering.size(); ++id)
        put(importance, numbering.vertex(id), values[id]);
}

} // namespace bgl_wcgcn

#endif
