// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/heads.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

template <class Head>
matrix mean_verdict(const std::vector<Head>& heads, const matrix& columns)
{
    matrix sum = heads.front().probabilities(columns);
    for (const Head& each : std::span(heads).subspan(1))
        sum += each.probabilities(columns);
    return sum / static_cast<float>(heads.size());
}

} // namespace

table_heads::table_heads(const evidence_table& table, const folded_seeds& folded,
                         random_stream random, verdicts& held_out)
    : networks_(folded.folds), forests_(folded.folds)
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
        2 * folded.folds, options.steps * options.batch * examples.n_rows * options.hidden_units,
        [&](std::size_t task) {
            const auto fold = static_cast<std::uint32_t>(task / 2);
            const std::vector<vertex_id> places = folded.held_out(fold);
            const labelling kept = folded.kept(fold);
            held_out[task % 2].cols(arma::conv_to<arma::uvec>::from(places)) =
                task % 2 == 0
                    ? (networks_[fold] = perceptron(examples, kept, options, random.fork(task)))
                          .probabilities(select_columns(examples, places))
                    : (forests_[fold] =
                           forest(for_trees, kept,
                                  {tuned::trees, 2 * tuned::small_sample, tuned::rows_tried},
                                  random.fork(task)))
                          .probabilities(select_columns(for_trees, places));
        });
}

table_heads::verdicts table_heads::probabilities(const evidence_table& table,
                                                 const matrix& columns) const
{
    return {mean_verdict(networks_, columns),
            mean_verdict(forests_, table.rows_for_trees(columns))};
}

} // namespace bgl_wcgcn::detail
