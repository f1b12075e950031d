// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/centres/feature_contrast.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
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
    std::vector<std::vector<vertex_id>> members(seeds.communities);
    for (const auto& [vertex, community] : seeds.vertices)
        members[community].push_back(vertex);
    const feature_contrast contrasts(features, members.size());
    std::vector<double> surprise(features.columns());
    for (const auto& group : members) {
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
    std::vector<std::uint32_t> place(features.columns(), none);
    for (std::uint32_t row = 0; row < columns.size(); ++row)
        place[columns[row]] = row;
    const auto values_of = [&](std::span<const vertex_id> vertices) {
        matrix values(columns.size(), vertices.size(), arma::fill::zeros);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            features.for_each_entry(vertices[i], [&](std::uint32_t column, float value) {
                if (place[column] != none)
                    values(place[column], i) = value;
            });
        }
        return values;
    };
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
tracer tracer_of_quantiles(const shared_block& block, const std::vector<std::uint32_t>& columns,
                           std::size_t offset)
{
    return [=](vertex_id v, matrix& parts) {
        for (std::size_t row = 0; row < parts.n_rows; ++row)
            parts(row, offset + columns[row]) = (*block)(row, v);
    };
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

    if (features.columns() > tuned::feature_axes && axes.size() != 0) {
        constexpr auto order = feature_axes::order::principal;
        const auto blocks = and_means(axes.project(features, order, axes.size(), axes.size()));
        for (std::size_t hops = 0; hops < blocks.size(); ++hops)
            add(blocks[hops], kind::axes, sample, [&, hops](vertex_id v, matrix& parts) {
                parts = axes.trace(features, order, axes.size(), parts.n_rows,
                                   mean_weights(v, adjacency, hops), v);
            });
        const std::vector<std::uint32_t> columns = telling_columns(features, seeds);
        const shared_block telling = share_block(quantiles(features, columns, sample));
        add(telling, kind::measures, sample, tracer_of_quantiles(telling, columns, 0));
    } else if (axes.size() != 0) {
        const std::vector<std::uint32_t> columns = each_alone(features.columns());
        const auto blocks = and_means(quantiles(features, columns, sample));
        for (const shared_block& block : blocks)
            add(block, kind::measures, sample,
                tracer_of_quantiles(block, columns, block == blocks.front() ? 0 : columns.size()));
    }
    // The eigenvectors of a random graph would only distract the heads.
    if (const candidate& groups = field.of(evidence_source::dense_groups);
        groups.prior > tuned::least_prior && !groups.views.empty())
        add(groups.views.back().points, kind::axes, sample);
    if (const auto& views = field.of(evidence_source::linking_pattern).views; !views.empty())
        add(views.front().points, kind::axes, sample);
    add(share_block(degree_profile(adjacency)), kind::measures, sample);
    for (const shared_block& shares : label_shares)
        add(shares, kind::measures, sample);
}

/// Axes keep their proportions, and measures are standardised one by one.
void evidence_table::add(shared_block block, kind rows_are, std::span<const vertex_id> sample,
                         tracer trace)
{
    if (block->empty())
        return;
    const matrix seen = select_columns(*block, sample);
    const arma::fvec deviations = arma::stddev(seen, 1, 1);
    arma::fvec scales = 1 / (deviations + tuned::least_deviation);
    std::size_t for_trees = seen.n_rows;
    if (rows_are == kind::axes) {
        scales.fill(tuned::length_of_axes / (arma::norm(deviations) + tuned::least_deviation));
        for_trees = std::min(for_trees, tuned::tree_axes);
    }
    for_trees_ =
        arma::join_cols(for_trees_, means_.size() + arma::regspace<arma::uvec>(0, for_trees - 1));
    means_ = arma::join_cols(means_, arma::mean(seen, 1));
    scales_ = arma::join_cols(scales_, scales);
    blocks_.push_back({std::move(block), 1, std::move(trace)});
}

matrix evidence_table::scaled(const std::vector<view>& blocks, const arma::fvec& centre,
                              float last_row) const
{
    matrix table(rows(), blocks.front().points->n_cols, arma::fill::none);
    std::size_t row = 0;
    for (const view& block : blocks) {
        table.rows(row, row + block.points->n_rows - 1) = *block.points;
        row += block.points->n_rows;
    }
    table.head_rows(row).each_col() -= centre;
    table.head_rows(row).each_col() %= scales_;
    table.row(row).fill(last_row);
    return table;
}

matrix evidence_table::columns(std::span<const vertex_id> vertices) const
{
    return map_vertices(rows(), vertices.size(), rows() * 16, [&](auto batch) {
        return scaled(select_vertices(blocks_, vertices.subspan(batch.front(), batch.size())),
                      means_, 1);
    });
}

matrix evidence_table::parts(vertex_id v, std::size_t count) const
{
    return scaled(traced_views(blocks_, v, count), 0 * means_, 0);
}

} // namespace bgl_wcgcn::detail
