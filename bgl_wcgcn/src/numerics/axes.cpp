// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {

eigen_axes leading_axes(const matrix& square, std::size_t count)
{
    count = std::min<std::size_t>(count, square.n_rows);
    if (count == 0)
        return {{}, matrix(0, square.n_rows)};
    arma::fvec values;
    matrix vectors;
    if (!arma::eig_sym(values, vectors, matrix((square + square.t()) / 2)))
        throw std::runtime_error("an eigendecomposition did not converge");
    return {arma::reverse(values.tail(count)), arma::fliplr(vectors.tail_cols(count)).t()};
}

matrix whitening(const matrix& gram)
{
    auto [values, rows] = leading_axes(gram, gram.n_rows);
    std::size_t rank = 0;
    while (rank < values.size() && values[rank] > std::max(1e-20F, 1e-6F * values[0]))
        ++rank;
    rows.resize(rank, rows.n_cols);
    rows.each_col() /= arma::sqrt(values.head(rank));
    return rows;
}

matrix random_matrix(std::size_t rows, std::size_t columns, random_stream random)
{
    matrix m;
    m.set_size(rows, columns);
    for_each_index(m.n_elem, m.n_elem * 16, [&](std::size_t i) {
        m[i] = static_cast<float>(random.at(i) >> 40) * 0x1p-23F - 1;
    });
    return m;
}

} // namespace bgl_wcgcn::detail
