// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/methods/automatic/assessment.hpp>
#include <bgl_wcgcn/src/methods/automatic/constants.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// How many of each community's seeds come out right.
arma::vec hits(const matrix& held_out, const labelling& tested)
{
    arma::vec right(tested.communities, arma::fill::zeros);
    for (std::size_t i = 0; i < tested.vertices.size(); ++i)
        right[tested.vertices[i].community] +=
            argmax(column_of(held_out, i)) == tested.vertices[i].community ? 1 : 0;
    return right;
}

} // namespace

std::optional<accuracy_range> expected_accuracy(const matrix& held_out, const labelling& tested,
                                                const labelling& seeds, std::size_t vertices)
{
    if (tested.vertices.empty())
        return std::nullopt;
    const auto trials = static_cast<double>(tested.vertices.size());
    const double right = arma::accu(hits(held_out, tested));
    const double seen = right / trials;

    // Both the labels and the vertices that remain are samples.
    constexpr double normal_quantile = 1.96;
    const auto remaining = static_cast<double>(vertices - seeds.vertices.size() + 1);
    const double z2 = normal_quantile * normal_quantile * (1 / trials + 1 / remaining);
    const double centre = (seen + z2 / 2) / (1 + z2);
    const double radius = std::sqrt(z2 * seen * (1 - seen) + z2 * z2 / 4) / (1 + z2);

    // Of a community with one seed, anything from none to the usual share may be right.
    const double known = 1 - static_cast<double>(std::ranges::count(seed_counts(seeds), 1)) /
                                 static_cast<double>(seeds.vertices.size());
    return {{.estimate = (right + 0.5) / (trials + 1) * (1 + known) / 2,
             .low = std::max(0.0, centre - radius) * known,
             .high = right == trials ? 1 : centre + radius}};
}

std::vector<doubtful_seed<vertex_id, community_id>>
doubtful_seeds(const matrix& held_out, const labelling& tested, const matrix& sample_scores)
{
    // A wrong label is contradicted by a usual margin. So are some true ones, the more of them the
    // more vertices lie between communities, and the more seeds miss, above all narrowly. A
    // community most of whose seeds miss is no yardstick at all.
    arma::vec margins(sample_scores.n_cols);
    for (std::size_t i = 0; i < margins.size(); ++i)
        margins[i] = lead_of(column_of(sample_scores, i)).second;
    const double usual = arma::median(margins) + 1e-9;
    const double between =
        static_cast<double>(arma::accu(margins < usual / 2)) / static_cast<double>(margins.size());
    const arma::vec right = hits(held_out, tested);
    const std::vector<float> counts = seed_counts(tested);

    double narrow_misses = 0.5;
    for (std::size_t i = 0; i < tested.vertices.size(); ++i) {
        const auto [likely, margin] = lead_of(column_of(held_out, i));
        narrow_misses += likely != tested.vertices[i].community && margin < usual / 2 ? 1 : 0;
    }
    const auto trials = static_cast<double>(tested.vertices.size() + 1);
    const double overlap = between * (1 - arma::accu(right) / trials) * narrow_misses / trials;
    const double needed =
        usual * std::max(tuned::least_margin, tuned::margin_for_overlap * overlap);

    std::vector<doubtful_seed<vertex_id, community_id>> doubtful;
    for (std::size_t i = 0; i < tested.vertices.size(); ++i) {
        const auto [vertex, given] = tested.vertices[i];
        const auto [likely, margin] = lead_of(column_of(held_out, i));
        if (likely == given || 2 * right[given] <= counts[given])
            continue;
        if (margin > needed)
            doubtful.push_back({vertex, given, likely, margin / (margin + needed)});
    }
    std::ranges::stable_sort(doubtful, std::greater{},
                             &doubtful_seed<vertex_id, community_id>::doubt);
    return doubtful;
}

} // namespace bgl_wcgcn::detail
