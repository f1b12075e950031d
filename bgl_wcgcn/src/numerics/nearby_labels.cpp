// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/numerics/nearby_labels.hpp>
#include <bgl_wcgcn/src/numerics/packed_hop.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// Some columns less their mean, which grows with every hop and says nothing.
matrix contrasts_of(const matrix& block)
{
    const matrix some =
        block.cols(arma::regspace<arma::uvec>(0, 1 + block.n_cols / 256, block.n_cols - 1));
    return some.each_col() - arma::mean(some, 1);
}

/// Walks that feed rows of a block from their sources. The first goes on until it has settled, and
/// all others as far, so that their amounts compare.
class label_walks {
public:
    label_walks(const sparse_matrix& adjacency, std::size_t hops) : walk_(adjacency, 0), hops_(hops)
    {
    }

    /// Each source has its row in place of a community.
    matrix operator()(std::span<const labelled_vertex> sources, std::size_t rows)
    {
        matrix current = zero_matrix(rows, walk_.inverse_degrees().size());
        for (std::size_t hop = 1; hop <= hops_; ++hop) {
            const matrix before = contrasts_of(current);
            for (const auto& [vertex, row] : sources)
                current(row, vertex) += std::sqrt(walk_.inverse_degrees()[vertex]);
            walk_.step(current, next_);
            current.swap(next_);
            if (is_first_ && has_settled(before, contrasts_of(current)))
                hops_ = hop;
        }
        is_first_ = false;
        return current;
    }

private:
    random_walk walk_;
    std::size_t hops_;
    bool is_first_ = true;
    matrix next_;
};

/// Calls `visit(i, row)` for each seed of `count` communities, whose rows count from the `first`.
template <class Visit>
void for_each_in_strip(const labelling& seeds, std::size_t first, std::size_t count, Visit visit)
{
    for (std::size_t i = 0; i < seeds.vertices.size(); ++i) {
        if (const std::size_t row = seeds.vertices[i].community - first; row < count)
            visit(i, row);
    }
}

matrix strip_at_one_hop(const sparse_matrix& adjacency, const labelling& seeds, std::size_t first,
                        std::size_t count)
{
    matrix own = zero_matrix(count, adjacency.rows());
    for_each_in_strip(seeds, first, count, [&](std::size_t i, std::size_t row) {
        own(row, seeds.vertices[i].vertex) = 1;
    });
    matrix near;
    gather(adjacency, own, near);
    return near;
}

} // namespace

community_shares spread_labels(const sparse_matrix& adjacency, const labelling& seeds,
                               std::span<const std::uint32_t> fold, std::size_t hops)
{
    const std::size_t folds = std::ranges::max(fold) + 1;
    label_walks walks(adjacency, hops);
    community_shares spread(seeds.communities, [&](std::size_t first, std::size_t count) {
        // Folds go side by side, as many as cost a hop little more than one does.
        const std::size_t abreast = std::min(2 * kernels::numbers_in_line / count, folds);
        std::vector<std::vector<labelled_vertex>> groups((folds + abreast - 1) / abreast);
        for_each_in_strip(seeds, first, count, [&](std::size_t i, std::size_t row) {
            groups[fold[i] / abreast].push_back(
                {seeds.vertices[i].vertex,
                 static_cast<community_id>(fold[i] % abreast * count + row)});
        });
        // Each seed, with the first row of its own fold.
        std::vector<std::vector<labelled_vertex>> deaf(groups.size());
        for (std::size_t i = 0; i < fold.size(); ++i)
            deaf[fold[i] / abreast].push_back(
                {seeds.vertices[i].vertex, static_cast<community_id>(fold[i] % abreast * count)});

        matrix total = zero_matrix(count, adjacency.rows());
        for (std::size_t group = 0; group < groups.size(); ++group) {
            matrix reached =
                walks(groups[group], std::min(abreast, folds - group * abreast) * count);
            for (const auto& [vertex, row] : deaf[group])
                std::ranges::fill(column_of(reached, vertex).subspan(row, count), 0.0F);
            for_each_index(total.n_cols, reached.n_elem * 8, [&](std::size_t v) {
                for (std::size_t row = 0; row < reached.n_rows; row += count) {
                    for (std::size_t k = 0; k < count; ++k)
                        total.at(k, v) += reached.at(row + k, v);
                }
            });
        }
        return total;
    });

    const std::vector<bool> is_seed = mark_seeds(seeds, adjacency.rows());
    const std::vector<vertex_id> nearest =
        nearest_where(adjacency, [&](vertex_id v) { return !spread.is_zero_at(v); });
    for (vertex_id v = 0; v < nearest.size(); ++v) {
        if (nearest[v] != v && nearest[v] != none && !is_seed[v])
            spread.copy_column(nearest[v], v);
    }
    return spread;
}

community_shares labels_at_one_hop(const sparse_matrix& adjacency, const labelling& seeds)
{
    return {seeds.communities, [&](std::size_t first, std::size_t count) {
                return strip_at_one_hop(adjacency, seeds, first, count);
            }};
}

community_shares labels_at_two_hops(const sparse_matrix& adjacency, const labelling& seeds)
{
    const random_walk walk(adjacency, 0);
    return {seeds.communities, [&](std::size_t first, std::size_t count) {
                matrix shared_out = strip_at_one_hop(adjacency, seeds, first, count);
                scale_columns(shared_out, walk.inverse_degrees());
                matrix far;
                gather(adjacency, shared_out, far);
                for_each_in_strip(seeds, first, count, [&](std::size_t i, std::size_t row) {
                    const vertex_id u = seeds.vertices[i].vertex;
                    float left =
                        (1 - 1e-5F) * far(row, u); // So that rounding leaves nothing of it.
                    adjacency.for_each_in_row(u, [&](vertex_id v, float weight) {
                        left -= weight * weight * walk.inverse_degrees()[v];
                    });
                    far(row, u) = std::max(0.0F, left);
                });
                return far;
            }};
}

labels_by_part::labels_by_part(std::vector<community_id> part, const labelling& seeds, float say)
    : part_(std::move(part)), counts_(std::ranges::max(part_) + 1), label_(part_.size(), none),
      weights_(static_cast<float>(seeds_each(seeds)) / arma::fvec(seed_counts(seeds))), say_(say)
{
    for (const auto& [vertex, community] : seeds.vertices) {
        counts_[part_[vertex]][community] += weights_[community];
        label_[vertex] = community;
    }
}

void labels_by_part::keep_unanimous_parts()
{
    std::ranges::replace_if(
        counts_, [](const auto& part) { return part.size() > 1; }, std::map<community_id, float>());
}

matrix labels_by_part::columns(std::span<const vertex_id> vertices) const
{
    matrix logs(weights_.size(), vertices.size(), arma::fill::zeros);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        for (const auto& [k, count] : counts_[part_[vertices[i]]]) {
            const float own = label_[vertices[i]] == k ? weights_[k] : 0;
            logs.at(k, i) = say_ * std::log(1 + 2 * (count - own));
        }
    }
    return logs.each_row() - arma::mean(logs, 0);
}

} // namespace bgl_wcgcn::detail
