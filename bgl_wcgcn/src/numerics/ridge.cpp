// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/numerics/ridge.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {

ridge_classifier::ridge_classifier(const std::vector<view>& views, std::vector<example> examples,
                                   std::size_t communities, float penalty)
    : examples_(std::move(examples)), communities_(communities)
{
    for (const view& each : views) {
        matrix weighted(each.points->n_rows, examples_.size(), arma::fill::none);
        matrix sums(each.points->n_rows, communities, arma::fill::zeros);
        for (std::size_t i = 0; i < examples_.size(); ++i) {
            const auto& [vertex, community, weight] = examples_[i];
            const float root = std::sqrt(weight);
            const float* point = each.points->colptr(vertex);
            float* scaled = weighted.colptr(i);
            float* sum = sums.colptr(community);
            for (std::size_t axis = 0; axis < weighted.n_rows; ++axis) {
                scaled[axis] = root * point[axis];
                sum[axis] += weight * point[axis];
            }
        }
        // The targets are indicators less their mean, so that a vertex's scores sum to 0.
        sums.each_col() -= arma::fvec(arma::mean(sums, 1));

        matrix gram = outer_product(weighted, weighted);
        gram.diag() += std::max(1e-5F, penalty / static_cast<float>(communities));
        const matrix inverse = arma::inv_sympd(gram);
        fits_.push_back({inverse, sums.t() * inverse});
    }
}

matrix ridge_classifier::scores(const std::vector<view>& views) const
{
    matrix total;
    total.set_size(communities_, views.front().points->n_cols);
    for_each_block(total.n_cols, (communities_ + 16) * views.back().points->n_elem / 2,
                   [&](std::size_t first, std::size_t last) {
                       matrix block = column_block(total, first, last);
                       block.zeros();
                       for (std::size_t i = 0; i < views.size(); ++i)
                           block += product(views[i].weight * fits_[i].coefficients,
                                            column_block(*views[i].points, first, last));
                   });
    return total;
}

matrix ridge_classifier::held_out_scores(const std::vector<view>& views, std::size_t count) const
{
    std::vector<vertex_id> vertices;
    for (std::size_t e = 0; e < count; ++e)
        vertices.push_back(examples_[e].vertex);

    matrix total(communities_, count, arma::fill::zeros);
    for (std::size_t i = 0; i < views.size(); ++i) {
        const matrix points = select_columns(*views[i].points, vertices);
        const matrix solved = product(fits_[i].inverse_gram, points);
        matrix scores = product(fits_[i].coefficients, points);
        for (std::size_t e = 0; e < count; ++e) {
            const float leverage =
                std::min(0.999F, examples_[e].weight * arma::dot(points.col(e), solved.col(e)));
            scores.col(e) += leverage / static_cast<float>(communities_);
            scores(examples_[e].community, e) -= leverage;
            total.col(e) += views[i].weight / (1 - leverage) * scores.col(e);
        }
    }
    return total;
}

} // namespace bgl_wcgcn::detail
