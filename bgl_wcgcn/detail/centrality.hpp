// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_CENTRALITY_HPP
#define BGL_WCGCN_DETAIL_CENTRALITY_HPP

// Eq. 7 and 8 over any way of listing neighbours, so that the public algorithm can walk the
// caller's graph while the engine walks its snapshot.

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/run_request.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace bgl_wcgcn::detail {

/// What up to 64 simultaneous searches know of a vertex, one bit a search.
struct search_marks {
    std::uint64_t seen = 0;
    std::uint64_t arriving = 0;
    std::size_t member = none; ///< Its position among the vertices whose distances are wanted.
};

/// Calls `visit(i, j, distance)` for each connected pair of positions i < j in `members`.
///
/// Breadth-first searches run 64 at a time and end once they have met every later member.
/// `make_marks()` gives a fresh container that maps a vertex to its `search_marks`.
template <class Vertex, class Neighbours, class MakeMarks, class Visit>
void for_each_distance(std::span<const Vertex> members, const Neighbours& neighbours,
                       MakeMarks make_marks, Visit visit)
{
    for (std::size_t first = 0; first + 1 < members.size(); first += 64) {
        auto marks = make_marks();
        for (std::size_t j = first; j < members.size(); ++j)
            marks[members[j]].member = j;

        std::vector<Vertex> reached;
        std::size_t pairs_left = 0;
        for (std::size_t i = first; i < std::min(first + 64, members.size()); ++i) {
            marks[members[i]].seen = marks[members[i]].arriving = std::uint64_t{1} << (i - first);
            reached.push_back(members[i]);
            pairs_left += members.size() - 1 - i;
        }

        std::vector<std::pair<Vertex, std::uint64_t>> frontier;
        for (std::size_t distance = 0; !reached.empty(); ++distance) {
            frontier.clear();
            for (const Vertex& v : reached) {
                const std::uint64_t searches = std::exchange(marks[v].arriving, 0);
                frontier.emplace_back(v, searches);
                const std::size_t j = marks[v].member;
                for (auto rest = j == none ? 0 : searches; rest != 0; rest &= rest - 1) {
                    if (const std::size_t i = first + std::countr_zero(rest); i < j) {
                        visit(i, j, static_cast<double>(distance));
                        --pairs_left;
                    }
                }
            }
            if (pairs_left == 0)
                break;
            reached.clear();
            for (const auto& [v, searches] : frontier) {
                for (const Vertex& w : neighbours(v)) {
                    search_marks& mark = marks[w];
                    const std::uint64_t fresh = searches & ~mark.seen;
                    if (fresh != 0 && mark.arriving == 0)
                        reached.push_back(w);
                    mark.arriving |= fresh;
                    mark.seen |= fresh;
                }
            }
        }
    }
}

/// Eq. 8, for distinct centres and their influences. A pair with no path adds nothing.
template <class Vertex, class Neighbours, class MakeMarks>
double simplified_centrality(std::span<const Vertex> centres, std::span<const double> influences,
                             std::size_t vertices, const Neighbours& neighbours,
                             MakeMarks make_marks)
{
    double sum = 0;
    for_each_distance(centres, neighbours, make_marks,
                      [&](std::size_t i, std::size_t j, double distance) {
                          sum += influences[i] * influences[j] * distance;
                      });
    return sum / (2 * static_cast<double>(centres.size() - 1) * static_cast<double>(vertices));
}

/// Eq. 8 on a snapshot, with the degree as influence.
BGL_WCGCN_DECL double simplified_centrality(const sparse_matrix& adjacency,
                                            std::span<const vertex_id> centres);

/// Eq. 7 from Eq. 8 and the influences of all vertices; NaN if the visitor stops it.
BGL_WCGCN_DECL double normalised_centrality(double simplified, const sparse_matrix& adjacency,
                                            std::span<const double> influences,
                                            const erased_visitor& visitor);

} // namespace bgl_wcgcn::detail

#endif
