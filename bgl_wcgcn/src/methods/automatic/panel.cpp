// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/panel.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

namespace bgl_wcgcn::detail {

namespace {

/// Each community's share of some amounts, once `prior` has been added to them.
column_source as_shares(std::shared_ptr<const community_shares> amounts, arma::fvec prior)
{
    return [amounts = std::move(amounts),
            prior = std::move(prior)](std::span<const vertex_id> vertices) {
        matrix shares = amounts->columns(vertices);
        shares.each_col() += prior;
        make_columns_shares(shares);
        return shares;
    };
}

} // namespace

void panel::learn_table(candidates& field, const labelling& seeds, const folded_seeds& folded,
                        random_stream random)
{
    label_shares = {as_shares(spread, 0 * frequencies)};
    // Where few labels are near, their shares are drawn toward the frequencies.
    for (const auto count : {labels_at_one_hop, labels_at_two_hops})
        label_shares.push_back(
            as_shares(std::make_shared<community_shares>(count(field.graph().adjacency, seeds)),
                      frequencies));
    table = {field, seeds, label_shares, random.fork(0)};
    heads = {table, folded, random.fork(1)};
}

matrix panel::poisson_scores(std::span<const vertex_id> vertices) const
{
    matrix scores = spread->columns(vertices);
    make_columns_shares(scores);
    scores.each_col() /= frequencies;
    scores.each_row() -= arma::mean(scores, 0);
    normalise_columns(scores);
    for (const labels_by_part& each : votes)
        scores += each.columns(vertices);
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
    for (const column_source& shares : label_shares)
        given.push_back(shares(vertices));
    given.insert(given.end(), verdicts.begin(), verdicts.end());
    const auto ratios = std::span(given).subspan(spread_ratios);
    for_each_task(ratios.size(), ratios.size() * given.front().n_elem * 64,
                  [&](std::size_t i) { ratios[i] = log_ratios(ratios[i], frequencies); });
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
    return map_vertices(in_scores.n_rows, parts, [&](auto batch) {
        return matrix(scores_less(batch, 0) - scores_less(batch, 1));
    });
}

} // namespace bgl_wcgcn::detail
