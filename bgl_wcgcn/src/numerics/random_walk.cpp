// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/numerics/packed_hop.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

namespace bgl_wcgcn::detail {

random_walk::random_walk(const sparse_matrix& adjacency, double slack)
    : adjacency_(adjacency), slack_(static_cast<float>(slack)), inverse_degrees_(adjacency.rows())
{
    const std::vector<double> degrees = row_sums(adjacency);
    for_each_index(degrees.size(), degrees.size() * 32, [&](std::size_t v) {
        inverse_degrees_[v] =
            degrees[v] + slack > 1e-20 ? static_cast<float>(1 / (degrees[v] + slack)) : 0;
    });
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
    const auto for_each_part = [&](std::size_t work, auto call) {
        for_each_block(in.n_cols, work, [&](std::size_t first, std::size_t last) {
            call({adjacency_, first, last, {}, in.n_rows, in.memptr(), out.memptr(), &factors});
        });
    };
    const std::size_t reads = adjacency_.entries() + 4 * in.n_cols;
    if (in.n_rows <= kernels::words_in_line || in.n_elem <= kernels::cached_floats) {
        for_each_part(reads * (in.n_rows + 8), kernels::gather);
        return;
    }
    lines_.set_size(kernels::words_in_line, in.n_cols);
    for (std::size_t row = 0; row < in.n_rows; row += kernels::numbers_in_line) {
        for_each_part(lines_.n_elem * 8, [&](const kernels::sparse_product& part) {
            kernels::pack(part, row, lines_.memptr());
        });
        for_each_part(reads * kernels::numbers_in_line, [&](const kernels::sparse_product& part) {
            kernels::gather_packed(part, row, lines_.memptr());
        });
    }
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
