// SPDX-License-Identifier: BSL-1.0

// A facility location problem: each vertex is served by the labelled vertex most like it, and the
// suggestions are those that most improve that service, the doubtful vertices counting most.

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>
#include <bgl_wcgcn/src/methods/automatic/judge.hpp>
#include <bgl_wcgcn/src/methods/automatic/suggest.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// Even a vertex that seems sure may belong to a community that has no label yet.
float need_of(double confidence)
{
    return 1 + tuned::need_of_the_sure - static_cast<float>(confidence);
}

/// Greedily picks among a pool of vertices, which also stands for those to be served.
/// `need` weighs each, and `served` is its likeness to the nearest labelled vertex.
std::vector<std::uint32_t> choose_facilities(const matrix& points, const arma::fvec& need,
                                             const arma::fvec& served, std::size_t count)
{
    // Squaring makes a label worth little to vertices that are only somewhat like it.
    const auto turn_into_service = [&](std::span<float> likeness) {
        std::ranges::transform(likeness, need, likeness.begin(), [](float like, float needed) {
            return needed * like * (like + std::abs(like)) / 2;
        });
    };
    matrix best = served;
    turn_into_service(column_of(best, 0));
    matrix offers = product(points.t(), points);
    const auto gain_of = [&](std::size_t i) {
        return kernels::excess(offers.colptr(i), best.memptr(), best.n_elem);
    };
    std::vector<float> gains(points.n_cols);
    for_each_index(gains.size(), offers.n_elem * 8, [&](std::size_t i) {
        turn_into_service(column_of(offers, i));
        gains[i] = gain_of(i);
    });

    // A gain can only fall, so a stale one that still leads is all that needs a second look.
    std::vector<std::uint32_t> chosen;
    while (chosen.size() < count) {
        checkpoint(gains.size() * 4);
        const std::uint32_t leader = argmax(gains);
        if (const float gain = gain_of(leader); gain < gains[leader]) {
            gains[leader] = gain;
            continue;
        }
        chosen.push_back(leader);
        best = arma::max(best, offers.col(leader));
        gains[leader] = -1;
    }
    return chosen;
}

/// Appends up to `count` vertices to `labelled`, a pool at a time.
void choose_from_pools(const std::vector<view>& views, std::span<const float> confidence,
                       std::size_t count, std::vector<vertex_id>& labelled, random_stream random)
{
    std::vector<bool> taken(confidence.size());
    for (const vertex_id v : labelled)
        taken[v] = true;
    while (count > 0) {
        const std::vector<vertex_id> pool =
            sample_of(placed_vertices(views, taken), tuned::clustered_sample, random.fork(count));
        if (pool.empty())
            return;
        const matrix points = joint_points(views, pool);
        arma::fvec need(pool.size());
        for (std::size_t i = 0; i < pool.size(); ++i)
            need[i] = need_of(confidence[pool[i]]);
        const auto latest =
            std::span(labelled).last(std::min(labelled.size(), tuned::clustered_sample));
        const arma::fvec served =
            arma::max(product(points.t(), arma::join_rows(zero_matrix(points.n_rows, 1),
                                                          joint_points(views, latest))),
                      1);

        for (const std::uint32_t i :
             choose_facilities(points, need, served,
                               std::min({count, pool.size(), tuned::suggestions_from_a_pool}))) {
            labelled.push_back(pool[i]);
            taken[pool[i]] = true;
            --count;
        }
    }
}

/// For each of `labelled`, how many vertices are more like it than like any other, from a sample.
std::vector<std::size_t> count_followers(const std::vector<view>& views,
                                         std::span<const vertex_id> labelled, random_stream random)
{
    std::vector<vertex_id> placed = placed_vertices(views);
    const std::size_t all = placed.size();
    random.shuffle(placed);
    placed.resize(
        std::min(all, tuned::small_sample + tuned::clustered_sample * tuned::clustered_sample /
                                                (labelled.size() + 1)));

    std::vector<std::size_t> followers(labelled.size());
    for (const community_id nearest : nearest_centres(views, placed, joint_points(views, labelled)))
        ++followers[nearest];
    for (std::size_t& count : followers)
        count = count * all / std::max<std::size_t>(1, placed.size());
    return followers;
}

} // namespace

std::size_t communities_to_expect(const labelling& seeds, std::size_t count)
{
    // A budget is usually about two labels a community.
    return std::max(seeds.communities + 1, std::clamp((seeds.vertices.size() + count) / 2,
                                                      tuned::first_guess, 3 * tuned::first_guess));
}

std::vector<suggestion<vertex_id>> choose_suggestions(candidates& field, const labelling& seeds,
                                                      std::span<const float> confidence,
                                                      std::size_t count, random_stream random)
{
    const snapshot& graph = field.graph();
    const std::vector<candidate> rivals = field.all();
    const std::vector<view> views = weighted_views(rivals, weigh_candidates(rivals, seeds));

    std::vector<vertex_id> labelled = seed_vertices(seeds);
    std::vector<suggestion<vertex_id>> suggestions;
    choose_from_pools(views, confidence, count, labelled, random.fork(1));
    const std::vector<std::size_t> followers = count_followers(views, labelled, random.fork(2));
    for (std::size_t i = seeds.vertices.size(); i < labelled.size(); ++i)
        suggestions.push_back(
            {labelled[i], std::max<std::size_t>(1, followers[i]), confidence[labelled[i]]});
    std::ranges::stable_sort(suggestions, std::greater{}, [](const auto& each) {
        return static_cast<double>(each.stands_for) * need_of(each.confidence);
    });

    // Last come the vertices that no view places, the best connected first.
    std::ranges::sort(labelled);
    std::vector<vertex_id> rest;
    std::ranges::set_difference(each_alone(graph.vertices()), labelled, std::back_inserter(rest));
    std::vector<vertex_id> last(count - suggestions.size());
    const auto rank = [&](vertex_id v) { return std::pair(graph.adjacency.row_size(v), none - v); };
    std::ranges::partial_sort_copy(rest, last, std::greater{}, rank, rank);
    for (const vertex_id v : last)
        suggestions.push_back({v, 1, confidence[v]});
    return suggestions;
}

} // namespace bgl_wcgcn::detail
