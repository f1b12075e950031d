// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_PROPAGATOR_HPP
#define BGL_WCGCN_SRC_NUMERICS_PROPAGATOR_HPP

#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <memory>
#include <span>
#include <vector>

namespace bgl_wcgcn::detail {

/// One hop along the edges: the only way in which the numerical code crosses vertices.
/// Copies share their storage.
class propagator {
public:
    /// D^-1/2 (A + loop I) D^-1/2, where D holds the degrees of A + loop I. Eq. 2 has loop = 1.
    explicit propagator(const sparse_matrix& adjacency, double loop = 1);

    std::size_t sources() const { return forward_->columns; }
    std::size_t targets() const { return forward_->rows(); }

    /// From a column for each source to a column for each target.
    void apply(const matrix& in, matrix& out) const { gather(*forward_, in, out); }
    void apply_transposed(const matrix& in, matrix& out) const { gather(*backward_, in, out); }

    /// The same hop, into `vertices` only. These are replaced by the sources that it then reads.
    ///
    /// A hub reads only `most_sources`, evenly spaced, or it would bring in the whole graph. If
    /// they `stand_in` for the others, they weigh as much as all.
    propagator restricted_to(std::vector<vertex_id>& vertices, bool stand_in = true) const;

    static constexpr std::size_t most_sources = 4096;

private:
    propagator() = default;

    std::shared_ptr<const sparse_matrix> forward_;
    std::shared_ptr<const sparse_matrix> backward_;
};

} // namespace bgl_wcgcn::detail

#endif
