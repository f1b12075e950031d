// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_NUMERICS_RANDOM_WALK_HPP
#define BGL_WCGCN_SRC_NUMERICS_RANDOM_WALK_HPP

#include <bgl_wcgcn/src/numerics/matrix.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// P = (D + slack I)^-1 A, applied straight from the adjacency matrix, which must outlive it.
class random_walk {
public:
    /// The terms of one step, each with its factor.
    struct blend {
        float neighbours = 1; ///< P in
        float slack = 0;      ///< slack (D + slack I)^-1 in: the share that P leaves out.
        float self = 0;       ///< in
        float base = 0;       ///< base
    };

    random_walk(const sparse_matrix& adjacency, double slack);

    /// `out` may be `base`, but not `in`. In a large block the neighbours' numbers count to 8 bits.
    void step(const blend& terms, const matrix& in, const matrix& base, matrix& out) const;

    void step(const matrix& in, matrix& out) const { step({}, in, in, out); }

    /// The diagonal of (D + slack I)^-1, with 0 in place of infinity.
    const std::vector<float>& inverse_degrees() const { return inverse_degrees_; }

private:
    const sparse_matrix& adjacency_;
    float slack_;
    std::vector<float> inverse_degrees_;
    mutable arma::Mat<std::uint32_t> lines_; ///< Kept between steps, since fresh pages are slow.
};

/// Whether a step changed the columns so little, each against its own length, that more are not
/// worth taking. It looks at a sample. A column that is still 0 counts as far from settled.
bool has_settled(const matrix& before, const matrix& after);

} // namespace bgl_wcgcn::detail

#endif
