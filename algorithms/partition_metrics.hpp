// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ALGORITHMS_PARTITION_METRICS_HPP
#define BGL_WCGCN_ALGORITHMS_PARTITION_METRICS_HPP

// How well a found partition agrees with the true one. Each function takes two ranges with a label
// for each vertex, in the same order. An empty std::optional in `found` counts as wrong, and one in
// `truth` leaves its vertex out.

#include <bgl_wcgcn/adaptors/detail/label_numbering.hpp>
#include <bgl_wcgcn/detail/agreement.hpp>

#include <algorithm> // For the range concepts, at a fraction of what <ranges> takes to compile.
#include <stdexcept>

namespace bgl_wcgcn {
namespace detail {

template <class Range>
using range_label_t = stored_label_t<std::ranges::range_value_t<Range>>;

} // namespace detail

/// A range of labels of any ordered type, or of optional ones.
template <class Range>
concept label_range =
    std::ranges::input_range<const Range> && std::totally_ordered<detail::range_label_t<Range>>;

/// A range whose labels can be compared with those of `Other` by name.
template <class Range, class Other>
concept label_range_like =
    label_range<Range> &&
    std::common_with<detail::range_label_t<Range>, detail::range_label_t<Other>>;

namespace detail {

template <class Found, class Truth, class FoundNumbering, class TrueNumbering>
partition_pair pair_up(const Found& found, const Truth& truth, FoundNumbering&& number_found,
                       TrueNumbering&& number_true)
{
    partition_pair pair;
    auto next_found = std::ranges::begin(found);
    auto next_true = std::ranges::begin(truth);
    for (; next_found != std::ranges::end(found) && next_true != std::ranges::end(truth);
         ++next_found, ++next_true) {
        if (const community_id known = number_true(*next_true); known != none) {
            pair.truth.push_back(known);
            pair.found.push_back(number_found(*next_found));
        }
    }
    if (next_found != std::ranges::end(found) || next_true != std::ranges::end(truth))
        throw std::invalid_argument("the found and the true labels differ in number");
    if (pair.truth.empty())
        throw std::invalid_argument("no vertex has a true label to score against");
    return pair;
}

template <class Found, class Truth>
partition_pair pair_by_name(const Found& found, const Truth& truth)
{
    label_numbering<std::common_type_t<range_label_t<Found>, range_label_t<Truth>>> number;
    return pair_up(found, truth, number, number);
}

template <class Found, class Truth>
partition_pair pair_unnamed(const Found& found, const Truth& truth)
{
    return pair_up(found, truth, label_numbering<range_label_t<Found>>{},
                   label_numbering<range_label_t<Truth>>{});
}

} // namespace detail

/// The share of vertices whose found label equals the true one.
template <label_range Found, label_range_like<Found> Truth>
double accuracy(const Found& found, const Truth& truth)
{
    return detail::accuracy(detail::pair_by_name(found, truth));
}

/// The mean F1 score of the labels that occur in either range.
template <label_range Found, label_range_like<Found> Truth>
double macro_f1(const Found& found, const Truth& truth)
{
    return detail::macro_f1(detail::pair_by_name(found, truth));
}

/// Accuracy under the best one-to-one renaming of the found communities (Eq. 13).
template <label_range Found, label_range Truth>
double matched_accuracy(const Found& found, const Truth& truth)
{
    return detail::accuracy(detail::best_matched(detail::pair_unnamed(found, truth)));
}

/// The mean F1 score of the true communities, under the renaming of `matched_accuracy`.
template <label_range Found, label_range Truth>
double matched_macro_f1(const Found& found, const Truth& truth)
{
    return detail::macro_f1(detail::best_matched(detail::pair_unnamed(found, truth)));
}

/// Mutual information over the arithmetic mean of the two entropies (NMI).
template <label_range Found, label_range Truth>
double normalised_mutual_information(const Found& found, const Truth& truth)
{
    return detail::normalised_mutual_information(detail::pair_unnamed(found, truth));
}

/// NMI adjusted so that chance scores 0, however many communities there are (AMI).
template <label_range Found, label_range Truth>
double adjusted_mutual_information(const Found& found, const Truth& truth)
{
    return detail::adjusted_mutual_information(detail::pair_unnamed(found, truth));
}

/// Agreement on which pairs of vertices belong together, adjusted so that chance scores 0 (ARI).
template <label_range Found, label_range Truth>
double adjusted_rand_index(const Found& found, const Truth& truth)
{
    return detail::adjusted_rand_index(detail::pair_unnamed(found, truth));
}

} // namespace bgl_wcgcn

#endif
