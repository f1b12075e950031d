// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_LOCAL_COMMUNITY_HPP
#define BGL_WCGCN_ALGORITHMS_LOCAL_COMMUNITY_HPP

#include <bgl_wcgcn/adaptors/detail/local_graph.hpp>

#include <iterator>
#include <optional>
#include <queue>

namespace bgl_wcgcn {

struct local_options {
    std::optional<std::size_t> size{}; ///< With the given members; without it, the graph decides.
};

struct local_result {
    std::vector<double> scores{}; ///< Of each member in turn: 1 if it was given, and then falling.
    double conductance = 0;       ///< The share of the members' edge weight that leaves them.
    std::size_t visited = 0;      ///< The vertices whose edges were read.
};

namespace detail {

/// Reads a graph outward from some vertices, always where most of a random walk arrives for each
/// edge. It is the push of Andersen, Chung and Lang (2006), with one push a vertex.
template <class LocalGraph>
class best_first_search {
public:
    best_first_search(LocalGraph& graph, std::size_t seeds) : graph_(graph), mass_(seeds, 1)
    {
        for (vertex_id seed = 0; seed < seeds; ++seed)
            queue_.emplace(std::numeric_limits<double>::infinity(), seed);
    }

    /// Returns how many have been read, which is fewer if no more can be reached.
    std::size_t read_up_to(std::size_t vertices)
    {
        while (read_ < vertices && !queue_.empty()) {
            const vertex_id v = queue_.top().second;
            queue_.pop();
            if (!graph_.has_read(v))
                push(v);
        }
        return read_;
    }

private:
    void push(vertex_id v)
    {
        const std::vector<half_edge>& edges = graph_.read(v);
        ++read_;
        mass_.resize(graph_.size());
        double degree = 0;
        for (const half_edge& edge : edges)
            degree += edge.second;
        for (const auto& [other, weight] : edges) {
            if (graph_.has_read(other))
                continue;
            mass_[other] += mass_[v] * weight / degree;
            queue_.emplace(mass_[other] / static_cast<double>(graph_.arcs_at(other)), other);
        }
    }

    LocalGraph& graph_;
    std::vector<double> mass_;
    std::priority_queue<std::pair<double, vertex_id>> queue_;
    std::size_t read_ = 0;
};

} // namespace detail

/// Writes the vertices of the one community around `members`: those first, and then the others from
/// the best down. It costs what it visits, which does not grow with the graph.
///
/// Throws `std::invalid_argument` for a bad argument, before anything is written.
template <network Network, std::ranges::input_range Members,
          std::output_iterator<const vertex_t<Network>&> Output>
    requires std::convertible_to<std::ranges::range_reference_t<const Members>, vertex_t<Network>>
local_result local_community(const Network& g, const Members& members, Output found,
                             const local_options& options = {})
{
    detail::local_graph<Network> around(g);
    for (const auto& v : members)
        around.meet_given(v);
    const std::size_t given = around.size();
    const std::size_t size = options.size.value_or(given);
    detail::require(given != 0, "the number of members", 0, "at least 1");
    detail::require(size >= given, "the size", static_cast<double>(size),
                    "at least the number of members");

    // Enough to see past the end of a community of a thousand. A larger one doubles it.
    constexpr std::size_t first_visit = 4000;
    detail::best_first_search search(around, given);
    for (std::size_t most = std::max(first_visit, 4 * std::min<std::size_t>(size, detail::none));;
         most *= 2) {
        const std::size_t visited = search.read_up_to(most);
        auto [numbering, part, outside] = around.copy(false);
        std::vector<detail::vertex_id> seeds;
        for (detail::vertex_id id = 0; id < given; ++id)
            seeds.push_back(numbering.find(around.at(id)));
        auto [ranked, scores, conductance] =
            detail::find_local_community(std::move(part), outside, seeds, options.size.value_or(0));
        if (2 * ranked.size() > most && visited == most)
            continue;
        for (const detail::vertex_id id : ranked)
            *found++ = numbering.vertex(id);
        return {std::move(scores), conductance, visited};
    }
}

} // namespace bgl_wcgcn

#endif
