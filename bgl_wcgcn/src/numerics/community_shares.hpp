// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_COMMUNITY_SHARES_HPP
#define BGL_WCGCN_SRC_NUMERICS_COMMUNITY_SHARES_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <functional>

namespace bgl_wcgcn::detail {

/// Amounts, none negative, with a row a community and a column a vertex. However many communities
/// there are, a vertex keeps only its `most_kept` largest amounts, and the mean of the others.
class community_shares {
public:
    static constexpr std::size_t most_kept = 32;

    /// `strip(first, count)` gives the rows of so many communities, at most `most_kept`. It is
    /// called in their order.
    community_shares(std::size_t communities,
                     const std::function<matrix(std::size_t, std::size_t)>& strip);

    matrix columns(std::span<const vertex_id> vertices) const;

    bool is_zero_at(vertex_id v) const { return is_zero(column_of(kept_, v)); }

    /// Gives `v` the column of another vertex.
    void copy_column(vertex_id from, vertex_id v);

private:
    void add_strip(std::size_t first, const matrix& strip);

    std::size_t communities_;
    matrix kept_;
    // These are empty if all amounts are kept, in their order.
    arma::Mat<community_id> owners_; ///< Of the amounts kept.
    arma::fvec dropped_;             ///< The sum of the others.
};

} // namespace bgl_wcgcn::detail

#endif
