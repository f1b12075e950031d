// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/centres/feature_contrast.hpp>
#include <bgl_wcgcn/src/graph/members.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/column_picker.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/measurements.hpp>
#include <bgl_wcgcn/src/methods/automatic/table.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// The columns that are high in some community beyond chance, the clearest first. The test is
/// strict enough for the choice to tell nothing of any one seed.
std::vector<std::uint32_t> telling_columns(const compact_matrix& features, const labelling& seeds)
{
    const feature_contrast contrasts(features, seeds.communities);
    std::vector<double> surprise(features.columns());
    for (const auto& group : members_of(seeds)) {
        for (const contrast& each : contrasts.of(group))
            surprise[each.feature.column] += each.surprise;
    }
    std::vector<std::uint32_t> columns = each_alone(features.columns());
    std::erase_if(columns, [&](std::uint32_t column) { return surprise[column] == 0; });
    std::ranges::stable_sort(columns, std::greater{},
                             [&](std::uint32_t column) { return surprise[column]; });
    columns.resize(std::min(columns.size(), tuned::telling_columns));
    return columns;
}

/// Some feature columns as their ranks in a sample, from -1/2 to 1/2, which no unit or outlier
/// changes.
matrix quantiles(const compact_matrix& features, std::span<const std::uint32_t> columns,
                 std::span<const vertex_id> sample)
{
    const column_picker values_of(features, columns);
    const matrix sorted = arma::sort(values_of(sample).t());
    const auto rank = [&](std::size_t row, float value) {
        const auto all = column_of(sorted, row);
        const auto equal = std::ranges::equal_range(all, value);
        return static_cast<float>((equal.begin() - all.begin()) - (all.end() - equal.end())) /
               static_cast<float>(2 * all.size());
    };
    std::vector<float> of_zero;
    for (std::size_t row = 0; row < columns.size(); ++row)
        of_zero.push_back(rank(row, 0));
    return map_vertices(columns.size(), features.vertices(), columns.size() * 64, [&](auto batch) {
        matrix values = values_of(batch);
        for (std::size_t i = 0; i < values.n_elem; ++i) {
            const std::size_t row = i % values.n_rows;
            values[i] = values[i] == 0 ? of_zero[row] : rank(row, values[i]);
        }
        return values;
    });
}

/// Each row is due to one column, whose part is `offset` places on. Quantiles have a mean of 0.
view view_of_quantiles(const shared_block& block, const std::vector<std::uint32_t>& columns,
                       std::size_t offset)
{
    return {block, 1, [=](vertex_id v, matrix& parts) {
                for (std::size_t row = 0; row < parts.n_rows; ++row)
                    parts(row, offset + columns[row]) = (*block)(row, v);
            }};
}

} // namespace

evidence_table::evidence_table(candidates& field, const labelling& seeds,
                               const std::vector<shared_block>& label_shares, random_stream random)
{
    const sparse_matrix& adjacency = field.graph().adjacency;
    const compact_matrix& features = field.graph().features;
    const feature_axes& axes = field.axes();
    const std::vector<vertex_id> sample =
        sample_of(each_alone(adjacency.rows()), tuned::small_sample, random);
    const auto and_means = [&](matrix own) {
        matrix near = neighbour_means(
            select_rows(own, 0, std::min<std::size_t>(own.n_rows, 2 * tuned::narrow_axes)),
            adjacency);
        matrix far = neighbour_means(near, adjacency);
        return std::array{share_block(std::move(own)), share_block(std::move(near)),
                          share_block(std::move(far))};
    };

    if (features.columns() > tuned::feature_axes) {
        const auto blocks = and_means(axes.project(features, axes.principal(), axes.size()));
        for (std::size_t hops = 0; hops < blocks.size(); ++hops)
            add_axes({blocks[hops], 1,
                      [&, hops](vertex_id v, matrix& parts) {
                          parts = axes.trace(features, axes.principal(), parts.n_rows,
                                             mean_weights(v, adjacency, hops), v);
                      }},
                     sample);
        const std::vector<std::uint32_t> columns = telling_columns(features, seeds);
        add_measures(
            view_of_quantiles(share_block(quantiles(features, columns, sample)), columns, 0),
            sample);
    } else {
        const std::vector<std::uint32_t> columns = each_alone(features.columns());
        const auto [own, near, far] = and_means(quantiles(features, columns, sample));
        add_measures(view_of_quantiles(own, columns, 0), sample);
        for (const shared_block& means : {near, far})
            add_measures(view_of_quantiles(means, columns, columns.size()), sample);
    }
    // The eigenvectors of a random graph would only distract the heads.
    if (field.dense_groups().prior > tuned::least_prior)
        add_axes(field.dense_groups().views.back(), sample);
    if (field.linking_pattern().prior > 0)
        add_axes(field.linking_pattern().views.front(), sample);
    add_measures({share_block(degree_profile(adjacency))}, sample);
    for (const shared_block& shares : label_shares)
        add_measures({shares}, sample);
}

/// Axes keep their proportions.
void evidence_table::add_axes(view block, std::span<const vertex_id> sample)
{
    const matrix seen = select_columns(*block.points, sample);
    const float length = arma::norm(arma::stddev(seen, 1, 1)) + tuned::least_deviation;
    add(std::move(block), arma::mean(seen, 1),
        arma::fvec(seen.n_rows, arma::fill::value(tuned::length_of_axes / length)),
        std::min<std::size_t>(seen.n_rows, tuned::tree_axes));
}

/// Measures are standardised one by one.
void evidence_table::add_measures(view block, std::span<const vertex_id> sample)
{
    const matrix seen = select_columns(*block.points, sample);
    add(std::move(block), arma::mean(seen, 1),
        1 / (arma::stddev(seen, 1, 1) + tuned::least_deviation), seen.n_rows);
}

void evidence_table::add(view block, const arma::fvec& means, const arma::fvec& scales,
                         std::size_t for_trees)
{
    for_trees_ = arma::join_cols(
        for_trees_, means_.size() + arma::conv_to<arma::uvec>::from(each_alone(for_trees)));
    means_ = arma::join_cols(means_, means);
    scales_ = arma::join_cols(scales_, scales);
    blocks_.push_back(std::move(block));
}

matrix evidence_table::scaled(const std::vector<view>& blocks, std::size_t count,
                              float constant) const
{
    matrix table(rows(), count, arma::fill::none);
    for (std::size_t i = 0; i < count; ++i) {
        std::size_t row = 0;
        for (const view& block : blocks) {
            const auto values = column_of(*block.points, i);
            const float* const means = means_.memptr() + row;
            const float* const scales = scales_.memptr() + row;
            float* const out = table.colptr(i) + row;
            for (std::size_t j = 0; j < values.size(); ++j)
                out[j] = (values[j] - constant * means[j]) * scales[j];
            row += values.size();
        }
        table.at(row, i) = constant;
    }
    return table;
}

matrix evidence_table::columns(std::span<const vertex_id> vertices) const
{
    return map_vertices(rows(), vertices.size(), rows() * 16, [&](auto batch) {
        return scaled(select_vertices(blocks_, vertices.subspan(batch.front(), batch.size())),
                      batch.size(), 1);
    });
}

matrix evidence_table::parts(vertex_id v, std::size_t count) const
{
    return scaled(traced_views(blocks_, v, count), count, 0);
}

} // namespace bgl_wcgcn::detail
