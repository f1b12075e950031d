// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_STRUCTURAL_CENTRALITY_HPP
#define BGL_WCGCN_ALGORITHMS_STRUCTURAL_CENTRALITY_HPP

#include <bgl_wcgcn/adaptors/detail/local_walk.hpp>
#include <bgl_wcgcn/adaptors/run_request.hpp>
#include <bgl_wcgcn/detail/centrality.hpp>
#include <bgl_wcgcn/detail/errors.hpp>

#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <vector>

namespace bgl_wcgcn {

enum class centrality_form {
    simplified, ///< Eq. 8, which visits the graph only as far as the centres lie apart.
    normalised, ///< Eq. 7, which also needs the mean distance of all pairs.
};

/// In place of an influence map: a vertex's influence is its number of neighbours.
struct degree_influence {};

/// How well a set of at least two vertices stands for the graph: high when they are influential
/// and far apart. `influence` is a readable vertex property map of non-negative numbers.
///
/// The visitor watches the normalised form, which is NaN if it is stopped.
template <network Network, class Centres, class InfluenceMap = degree_influence,
          progress_visitor Visitor = null_visitor>
    requires std::convertible_to<decltype(*std::begin(std::declval<const Centres&>())),
                                 vertex_t<Network>>
double structural_centrality(const Network& g, const Centres& centres,
                             centrality_form form = centrality_form::simplified,
                             InfluenceMap influence = {}, Visitor visitor = {})
{
    using vertex = vertex_t<Network>;
    const auto neighbours = detail::local_walk(g);
    const auto influence_of = [&](const vertex& v) {
        if constexpr (std::same_as<InfluenceMap, degree_influence>) {
            return static_cast<double>(neighbours(v).size());
        } else {
            using boost::get;
            const auto value = static_cast<double>(get(influence, v));
            detail::require(value >= 0 && std::isfinite(value), "an influence", value,
                            "finite and non-negative");
            return value;
        }
    };

    std::set<vertex> seen;
    std::vector<vertex> distinct;
    std::vector<double> influences;
    for (const vertex v : centres) {
        detail::check_is_vertex(g, v);
        if (seen.insert(v).second) {
            distinct.push_back(v);
            influences.push_back(influence_of(v));
        }
    }
    detail::require(distinct.size() > 1, "the number of distinct centres",
                    static_cast<double>(distinct.size()), "at least 2");

    // num_vertices would count what a filtered_graph hides.
    const auto [first, last] = vertices(detail::as_attributed(g).graph);
    const double simplified = detail::simplified_centrality<vertex>(
        distinct, influences, static_cast<std::size_t>(std::distance(first, last)), neighbours,
        [] { return std::map<vertex, detail::search_marks>(); });
    if (form == centrality_form::simplified)
        return simplified;

    const auto numbering = detail::number_vertices(g);
    influences.clear();
    for (detail::vertex_id id = 0; id < numbering.size(); ++id)
        influences.push_back(influence_of(numbering.vertex(id)));
    return detail::normalised_centrality(simplified, detail::copy_edges(g, numbering), influences,
                                         detail::erase_visitor(visitor));
}

} // namespace bgl_wcgcn

#endif
