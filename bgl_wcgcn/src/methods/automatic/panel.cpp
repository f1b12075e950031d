// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/panel.hpp>
#include <bgl_wcgcn/src/numerics/diffusion.hpp>

namespace bgl_wcgcn::detail {

void panel::learn_table(candidates& field, const labelling& seeds, const folded_seeds& folded,
                        random_stream random)
{
    label_shares = {spread};
    // Where few labels are near, their shares are drawn toward the frequencies.
    auto [near, far] = labels_around(field.graph().adjacency, seeds);
    for (matrix* counts : {&near, &far}) {
        counts->each_col() += frequencies;
        make_columns_shares(*counts);
        label_shares.push_back(share_block(std::move(*counts)));
    }
    table = {field, seeds, label_shares, random.fork(0)};
    heads = {table, folded, random.fork(1)};
}

matrix panel::poisson_scores(std::span<const vertex_id> vertices) const
{
    matrix scores = select_columns(*spread, vertices);
    scores.each_col() /= frequencies;
    scores.each_row() -= arma::mean(scores, 0);
    normalise_columns(scores);
    for (const matrix& each : votes)
        scores += select_columns(each, vertices) / static_cast<float>(votes.size());
    return scores;
}

opinions panel::on(std::span<const vertex_id> vertices) const
{
    return on(vertices, linear->scores(select_vertices(views, vertices)),
              heads.verdicts(table.columns(vertices)));
}

opinions panel::on(std::span<const vertex_id> vertices, matrix scores,
                   const opinions& verdicts) const
{
    opinions given{std::move(scores), poisson_scores(vertices)};
    for (const shared_block& shares : label_shares)
        given.push_back(log_ratios(select_columns(*shares, vertices), frequencies));
    for (const matrix& verdict : verdicts)
        given.push_back(log_ratios(verdict, frequencies));
    return given;
}

matrix panel::effects(const opinion_pool& pool, vertex_id v, std::size_t parts) const
{
    const matrix in_scores = linear->scores(traced_views(views, v, parts));
    const matrix in_table = table.parts(v, parts);
    const auto scores_less = [&](std::span<const vertex_id> some, float share) {
        const std::vector same(some.size(), v);
        return pool.scores(on(
            same,
            linear->scores(select_vertices(views, same)) - share * select_columns(in_scores, some),
            heads.verdicts(table.columns(same) - share * select_columns(in_table, some))));
    };
    return map_vertices(in_scores.n_rows, parts, in_scores.n_rows << 12, [&](auto batch) {
        return matrix(scores_less(batch, 0) - scores_less(batch, 1));
    });
}

} // namespace bgl_wcgcn::detail
