// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_MEMBERSHIPS_HPP
#define BGL_WCGCN_SRC_NUMERICS_MEMBERSHIPS_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/findings.hpp>
#include <bgl_wcgcn/src/numerics/views.hpp>

#include <optional>
#include <vector>

namespace bgl_wcgcn::detail {

/// What a method learns, a column a vertex.
struct memberships {
    matrix strengths{}; ///< A row a community. A column sums to 1, or is 0 while undecided.
    /// In place of `strengths` where there may be thousands of communities: a row a vertex, empty
    /// while it is undecided. What a row lacks of 1 is shared evenly by the communities that it
    /// omits.
    sparse_matrix sparse_strengths = sparse_matrix();
    /// Whether those are the strongest of a model's, and so as open to revision as `strengths` are.
    bool is_abridged = false;
    matrix embedding{};
    std::vector<vertex_id> centres{}; ///< One a community, if the method chose them itself.
    std::vector<centre_round<vertex_id>> centre_rounds{};
    std::vector<doubtful_seed<vertex_id, community_id>> doubtful_seeds{};
    std::vector<vertex_id> unexplained{};
    std::vector<evidence_share> evidence{};
    std::optional<accuracy_range> expected_accuracy{};
    bool sources_disagree = false;
    bool structureless = false;
    /// Of the logarithms of the strengths. It lasts only as long as the candidates do.
    tracer trace{};

    /// Calls `visit(community, strength)` for each of a vertex's that is not 0.
    template <class Visit>
    void for_each_strength(vertex_id v, Visit visit) const
    {
        if (is_sparse())
            return sparse_strengths.for_each_in_row(v, visit);
        for (community_id k = 0; k < strengths.n_rows; ++k) {
            if (strengths(k, v) != 0)
                visit(k, strengths(k, v));
        }
    }

    bool is_sparse() const { return sparse_strengths.rows() != 0; }
    std::size_t communities() const
    {
        return is_sparse() ? sparse_strengths.columns : strengths.n_rows;
    }
};

/// The seeds in their own communities, and the other vertices as `strengths_of` has them, a batch
/// at a time. Among many communities they are abridged.
memberships memberships_beside(const labelling& seeds, std::size_t communities,
                               std::size_t vertices, const column_source& strengths_of);

/// Writes a row of sparse strengths in full.
void expand_strengths(const sparse_matrix& rows, vertex_id v, std::span<float> strengths);

/// The strengths in full, with a row for each of so many communities.
matrix dense_strengths(const memberships& found, std::size_t communities);

/// Gives each seed the full strength of its own community.
void pin_seeds(matrix& strengths, const labelling& seeds);

/// Decides the undecided vertices that a path joins to a decided one, nearest first.
void spread_to_undecided(matrix& strengths, const sparse_matrix& adjacency);

/// Eq. 3: each vertex's strongest community, or `none` while it is undecided.
std::vector<community_id> strongest(const matrix& strengths);
std::vector<community_id> strongest(const memberships& found);

} // namespace bgl_wcgcn::detail

#endif
