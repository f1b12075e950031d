// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/cross_validation.hpp>
#include <bgl_wcgcn/src/methods/automatic/hearing.hpp>
#include <bgl_wcgcn/src/methods/automatic/judge.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

double errors_of(const matrix& scores, const folded_seeds& folded)
{
    return static_cast<double>(std::ranges::count_if(folded.held_out(), [&](vertex_id i) {
        return argmax(column_of(scores, i)) != folded.seeds.vertices[i].community;
    }));
}

} // namespace

hearing hear_candidates(candidates& field, std::vector<candidate> first, const folded_seeds& folded,
                        std::span<const vertex_id> sample, const automatic_options& options)
{
    const auto hear = [&](std::vector<candidate> rivals) {
        std::vector<double> shares = weigh_candidates(rivals, folded.seeds);
        return hearing{std::move(rivals), std::move(shares)};
    };
    const auto test = [&](hearing heard) {
        heard.held_out_scores =
            cross_validate(heard.rivals, field.graph().features, folded, sample, options);
        return heard;
    };
    const double too_few =
        std::min(tuned::telling_errors,
                 tuned::small_error_rate * static_cast<double>(folded.held_out().size()));
    if (too_few < 1)
        return test(hear(field.all()));

    hearing alone = test(hear(std::move(first)));
    const double errors = errors_of(alone.held_out_scores, folded);
    alone.was_contested = errors + 1 > too_few;
    if (!alone.was_contested)
        return alone;
    hearing all = hear(field.all());
    double share_of_rivals = 1;
    for (const candidate& each : alone.rivals)
        share_of_rivals -= all.share_of(each.source);
    if (share_of_rivals < tuned::least_share) {
        all.held_out_scores = std::move(alone.held_out_scores);
        return all;
    }
    all = test(std::move(all));
    const double excess = errors_of(all.held_out_scores, folded) - errors;
    return excess > tuned::standard_errors * std::sqrt(errors) ? alone : all;
}

} // namespace bgl_wcgcn::detail
