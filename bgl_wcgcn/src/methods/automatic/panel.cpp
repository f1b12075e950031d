// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/panel.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>

namespace bgl_wcgcn::detail {

table_heads::verdicts panel::learn_table(candidates& field, const labelling& seeds,
                                         const folded_seeds& folded, random_stream random)
{
    // Where few labels are near, their shares are drawn toward the frequencies.
    auto [near, far] = labels_around(field.graph().adjacency, seeds);
    for (matrix* counts : {&near, &far}) {
        counts->each_col() += frequencies;
        make_columns_shares(*counts);
        label_shares.push_back(share_block(std::move(*counts)));
    }
    table.emplace(field, seeds, label_shares, random.fork(0));
    table_heads::verdicts held_out;
    heads.emplace(*table, folded, random.fork(1), held_out);
    return held_out;
}

matrix panel::poisson_scores(std::span<const vertex_id> vertices) const
{
    matrix scores = select_columns(*label_shares.front(), vertices);
    scores.each_col() /= frequencies;
    scores.each_row() -= arma::mean(scores, 0);
    normalise_columns(scores);
    if (votes)
        scores += select_columns(*votes, vertices);
    return scores;
}

opinions panel::on(std::span<const vertex_id> vertices) const
{
    return on(vertices, linear->scores(select_vertices(views, vertices)),
              heads ? heads->probabilities(*table, table->columns(vertices))
                    : table_heads::verdicts());
}

opinions panel::on(std::span<const vertex_id> vertices, matrix scores,
                   const table_heads::verdicts& verdicts) const
{
    opinions given{std::move(scores), poisson_scores(vertices)};
    if (!heads)
        return given;
    for (const shared_block& shares : label_shares)
        given.push_back(log_ratios(select_columns(*shares, vertices), frequencies));
    for (const matrix& verdict : verdicts)
        given.push_back(log_ratios(verdict, frequencies));
    return given;
}

matrix panel::effects(const opinion_pool& pool, vertex_id v, std::size_t parts) const
{
    const matrix in_scores = linear->scores(traced_views(views, v, parts));
    const matrix in_table = heads ? table->parts(v, parts) : matrix();
    const auto scores_less = [&](std::span<const vertex_id> some, float share) {
        const std::vector same(some.size(), v);
        return pool.scores(on(
            same,
            linear->scores(select_vertices(views, same)) - share * select_columns(in_scores, some),
            heads ? heads->probabilities(*table, table->columns(same) -
                                                     share * select_columns(in_table, some))
                  : table_heads::verdicts()));
    };
    return map_vertices(in_scores.n_rows, parts, in_scores.n_rows << 12, [&](auto batch) {
        return matrix(scores_less(batch, 0) - scores_less(batch, 1));
    });
}

} // namespace bgl_wcgcn::detail
