// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/methods/automatic/calibration.hpp>
#include <bgl_wcgcn/src/methods/automatic/self_training.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// The part of a community's weight that its seeds hold. All its pseudo-labels are worth five.
float seed_share(float seeds)
{
    return seeds / (seeds + 5);
}

/// The vertices from `first` on that each community wins, with the margin by which it does.
auto winners(const matrix& scores, std::size_t first)
{
    std::vector<std::pair<community_id, float>> leads(scores.n_cols);
    for_each_index(scores.n_cols, scores.n_elem * 16, [&](std::size_t v) {
        const auto column = column_of(scores, v);
        const community_id best = argmax(column);
        float second = -std::numeric_limits<float>::infinity();
        for (community_id k = 0; k < column.size(); ++k)
            second = k == best ? second : std::max(second, column[k]);
        leads[v] = {best, column[best] - second};
    });
    std::vector<std::vector<std::pair<float, vertex_id>>> members(scores.n_rows);
    for (auto v = static_cast<vertex_id>(first); v < scores.n_cols; ++v) {
        if (const auto [best, margin] = leads[v]; margin > 0)
            members[best].emplace_back(margin, v);
    }
    return members;
}

} // namespace

self_training::self_training(const evidence& known, const labelling& seeds, std::size_t communities,
                             matrix poisson, const automatic_options& options, random_stream random)
    : known_(known), seeds_(seeds), communities_(communities), doubt_seeds_(options.doubt_seeds),
      poisson_(std::move(poisson))
{
    const std::size_t vertices = known.views.front().points.n_cols;
    const std::vector<bool> is_seed = mark_seeds(seeds, vertices);
    for (const labelled_vertex& seed : seeds.vertices)
        sample_.push_back(seed.vertex);
    for (const vertex_id v :
         sample_vertices(vertices, std::max<std::size_t>(10'000, 100 * communities), random,
                         [&](vertex_id u) { return !is_seed[u] && is_placed(known.views, u); }))
        sample_.push_back(v);

    sample_views_ = select_vertices(known.views, sample_);
    if (!poisson_.empty())
        sample_poisson_ = select_columns(poisson_, sample_);
}

void self_training::start()
{
    fit(sample_views_, seed_examples(), 1);
}

void self_training::start(std::span<const labelled_vertex> rough)
{
    std::vector<example> examples = seed_examples();
    for (std::size_t i = 0; i < examples.size(); ++i)
        examples[i].vertex = sample_[i];
    for (const auto& [vertex, community] : rough)
        examples.push_back({vertex, community, 1 / static_cast<float>(rough.size())});
    fit(known_.views, std::move(examples), 1);
}

void self_training::widen(double share, bool last)
{
    std::vector<example> examples = seed_examples();
    auto members = winners(sample_scores_, seeds_.vertices.size());
    std::size_t chosen = 0;
    for (auto& surest : members) {
        const auto count =
            static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(surest.size())));
        std::ranges::nth_element(surest, surest.begin() + count, std::greater{});
        surest.resize(count);
        std::ranges::sort(surest, {}, &std::pair<float, vertex_id>::second);
        chosen += count;
    }

    std::vector<float> counts = seed_counts(seeds_);
    counts.resize(communities_);
    const float usual =
        static_cast<float>(seeds_.vertices.size()) / static_cast<float>(communities_);
    for (community_id k = 0; k < communities_; ++k) {
        // Pseudo-labels count by their number, and make up for a community's lack of seeds.
        const float lack = std::max(0.0F, seed_share(usual) - seed_share(counts[k]));
        const float weight =
            (1 - seed_share(std::max(usual, counts[k]))) /
                static_cast<float>(std::max<std::size_t>(1, chosen)) +
            lack / static_cast<float>(communities_ * std::max<std::size_t>(1, members[k].size()));
        for (const auto& [margin, vertex] : members[k])
            examples.push_back({vertex, k, weight});
    }
    fit(sample_views_, std::move(examples), last ? 0.5F : 1);
}

/// Every community's seeds weigh alike, unless it has so few that its pseudo-labels should lead.
/// Among them, a seed that the others contradict counts for less.
std::vector<example> self_training::seed_examples() const
{
    const std::vector<float> counts = seed_counts(seeds_);
    std::vector<float> trust(seeds_.vertices.size(), 1);
    if (doubt_seeds_ && classifier_)
        trust = seed_trust(held_out_, seeds_);
    std::vector<float> total_trust(counts.size());
    for (std::size_t i = 0; i < trust.size(); ++i)
        total_trust[seeds_.vertices[i].community] += trust[i];

    std::vector<example> examples;
    for (vertex_id i = 0; i < trust.size(); ++i) {
        const community_id k = seeds_.vertices[i].community;
        const float share = classifier_ ? seed_share(counts[k]) : 1;
        examples.push_back(
            {i, k, share / static_cast<float>(communities_) * trust[i] / total_trust[k]});
    }
    return examples;
}

void self_training::fit(const std::vector<view>& views, std::vector<example> examples,
                        float leniency)
{
    float total = 0;
    for (const example& each : examples)
        total += each.weight;
    for (example& each : examples)
        each.weight /= total;

    // The more seeds there are, the more of the views' weak axes they can afford.
    constexpr double worth_of_clusters = 8;
    const double support =
        seeds_.communities < communities_ ? worth_of_clusters : seeds_each(seeds_);
    classifier_.emplace(views, std::move(examples), communities_,
                        leniency * static_cast<float>(0.4 / support));

    sample_scores_ = classifier_->scores(sample_views_);
    typical_score_ = std::max(1e-12F, arma::norm(sample_scores_, "fro") /
                                          std::sqrt(static_cast<float>(sample_.size())));
    held_out_ = classifier_->held_out_scores(views, seeds_.vertices.size()) / typical_score_;
    add_poisson(sample_scores_, sample_poisson_);
}

void self_training::add_poisson(matrix& scores, const matrix& poisson) const
{
    for_each_block(scores.n_cols, scores.n_elem * 8, [&](std::size_t first, std::size_t last) {
        matrix block = column_block(scores, first, last);
        block /= typical_score_;
        if (!poisson.empty())
            block += known_.poisson_weight * column_block(poisson, first, last);
    });
}

memberships self_training::finish() const
{
    memberships found{.strengths = classifier_->scores(known_.views)};
    matrix& scores = found.strengths;
    add_poisson(scores, poisson_);

    std::vector<vertex_id> undecided;
    for (vertex_id v = 0; v < scores.n_cols; ++v) {
        // Eigenvectors of a path or a mesh say little of vertices that are far from every seed.
        const bool out_of_reach = known_.edge_share == 1 && known_.poisson_weight > 1 &&
                                  !poisson_.empty() && is_zero(column_of(poisson_, v)) &&
                                  !is_zero(column_of(known_.views.back().points, v));
        if (out_of_reach || is_zero(column_of(scores, v)))
            undecided.push_back(v);
    }

    const float sharpness = fit_sharpness(held_out_, seeds_);
    scores *= sharpness / (poisson_.empty() ? 1 : 1 + known_.poisson_weight);
    softmax_columns(scores);
    for (const vertex_id v : undecided)
        scores.col(v).zeros();
    found.doubtful_seeds = doubtful_seeds(held_out_, seeds_);
    return found;
}

} // namespace bgl_wcgcn::detail
