// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/heads.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {

table_heads::table_heads(const evidence_table& table, const folded_seeds& folded,
                         random_stream random, verdicts& held_out)
    : by_fold_(folded.folds)
{
    const matrix examples = table.columns(seed_vertices(folded.seeds));
    const auto root = std::sqrt(static_cast<double>(examples.n_cols));
    const perceptron_options options{
        .hidden_units = tuned::hidden_units,
        .batch = tuned::batch,
        .steps = static_cast<std::size_t>(tuned::steps_per_root * root) + tuned::least_steps,
        .learning_rate = tuned::learning_rate,
        .dropout = 0.5,
        .weight_decay = tuned::weight_decay / root};
    const matrix for_trees = table.rows_for_trees(examples);
    held_out.fill(zero_matrix(folded.seeds.communities, examples.n_cols));
    for_each_task(
        folded.folds, options.steps * options.batch * examples.n_rows * options.hidden_units,
        [&](std::uint32_t fold) {
            const labelling kept = folded.kept(fold);
            const fitted& heads = by_fold_[fold].emplace(fitted{
                perceptron(examples, kept, options, random.fork(2 * fold)),
                forest(for_trees, kept, {tuned::trees, 2 * tuned::small_sample, tuned::rows_tried},
                       random.fork(2 * fold + 1))});
            const std::vector<vertex_id> places = folded.held_out(fold);
            const verdicts given =
                heads.on(select_columns(examples, places), select_columns(for_trees, places));
            for (std::size_t head = 0; head < given.size(); ++head)
                held_out[head].cols(arma::conv_to<arma::uvec>::from(places)) = given[head];
        });
}

table_heads::verdicts table_heads::probabilities(const evidence_table& table,
                                                 const matrix& columns) const
{
    const matrix for_trees = table.rows_for_trees(columns);
    verdicts sums = by_fold_.front()->on(columns, for_trees);
    for (std::size_t fold = 1; fold < by_fold_.size(); ++fold) {
        const verdicts given = by_fold_[fold]->on(columns, for_trees);
        sums[0] += given[0];
        sums[1] += given[1];
    }
    const auto folds = static_cast<float>(by_fold_.size());
    return {sums[0] / folds, sums[1] / folds};
}

} // namespace bgl_wcgcn::detail
