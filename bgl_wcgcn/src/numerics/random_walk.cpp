// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

namespace bgl_wcgcn::detail {

random_walk::random_walk(const sparse_matrix& adjacency, double slack)
    : adjacency_(adjacency), slack_(static_cast<float>(slack))
{
    inverse_degrees_.reserve(adjacency.rows());
    for (const double degree : row_sums(adjacency))
        inverse_degrees_.push_back(degree + slack > 1e-20 ? static_cast<float>(1 / (degree + slack))
                                                          : 0);
}

void random_walk::step(const blend& terms, const matrix& in, const matrix& base, matrix& out) const
{
    out.set_size(in.n_rows, in.n_cols);
    const kernels::walk_terms factors{inverse_degrees_.data(),
                                      terms.neighbours,
                                      terms.slack * slack_,
                                      terms.self,
                                      terms.base,
                                      base.memptr()};
    const std::size_t work = (adjacency_.entries() + 4 * in.n_cols) * (in.n_rows + 8);
    for_each_block(in.n_cols, work, [&](std::size_t first, std::size_t last) {
        kernels::gather(
            {adjacency_, first, last, {}, in.n_rows, in.memptr(), out.memptr(), &factors});
    });
}

bool has_settled(const matrix& before, const matrix& after)
{
    double change = 0;
    double count = 0;
    for (std::size_t v = 0; v < after.n_cols; v += 1 + after.n_cols / 256, ++count) {
        const float length = arma::norm(after.unsafe_col(v));
        change += length > 0 ? arma::norm(after.unsafe_col(v) - before.unsafe_col(v)) / length : 1;
    }
    return change < 0.05 * count;
}

} // namespace bgl_wcgcn::detail
