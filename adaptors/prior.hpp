// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_PRIOR_HPP
#define BGL_WCGCN_ADAPTORS_PRIOR_HPP

#include <bgl_wcgcn/adaptors/seeds.hpp>
#include <bgl_wcgcn/communities.hpp>
#include <bgl_wcgcn/detail/engine.hpp>

#include <algorithm>
#include <set>

namespace bgl_wcgcn {

namespace detail {

/// How each form of what a caller knows becomes the engine's task. `name(prior, i)` is the label
/// that it proposes for the i-th community that has none.
template <class Seeds>
struct prior_traits {
    static const Seeds& seeds(const Seeds& prior) { return prior; }
    static std::optional<communities> wanted(const Seeds&) { return {}; }
};

/// Stands in for the vertex type where there are no seeds. It is never made.
struct any_vertex {
    template <class Vertex>
    operator Vertex() const;
};

template <>
struct prior_traits<communities> {
    static std::vector<std::pair<any_vertex, std::size_t>> seeds(const communities&);
    static std::optional<communities> wanted(const communities& prior) { return prior; }
    static std::size_t name(const communities&, std::size_t i) { return i; }
};

template <class Seeds, class Namer>
struct prior_traits<partly_labelled<Seeds, Namer>> {
    using prior_type = partly_labelled<Seeds, Namer>;

    static const std::remove_reference_t<Seeds>& seeds(const prior_type& prior)
    {
        return prior.seeds;
    }
    static std::optional<communities> wanted(const prior_type& prior) { return prior.wanted; }
    static auto name(const prior_type& prior, std::size_t i) { return prior.name(i); }
};

template <class Prior>
using seeds_t =
    std::remove_cvref_t<decltype(prior_traits<Prior>::seeds(std::declval<const Prior&>()))>;

template <class Prior, class Former>
struct prior_traits<continued<Prior, Former>> {
    using inner = std::remove_cvref_t<Prior>;

    /// Where there are no seeds, the former labels give the type.
    static std::conditional_t<std::same_as<inner, communities>, Former, seeds_t<inner>>&
    seeds(const continued<Prior, Former>&);
};

} // namespace detail

/// What is known of the communities: a `seed_range`, a `communities`, or the two together,
/// and any of those `continuing` an earlier run.
template <class Prior, class Vertex>
concept community_prior = seed_range<detail::seeds_t<Prior>, Vertex>;

/// The type of the seeds' labels, or `std::size_t` where there are none.
template <class Prior>
using label_t = detail::seed_part_t<1, detail::seeds_t<Prior>>;

namespace detail {

/// A prior in the engine's numbers.
template <class Label>
struct coded_prior {
    task asked;
    std::vector<Label> labels{}; ///< The seeds', and then any others of `asked.former`.
};

template <class Label, class Prior, class Vertex>
coded_prior<Label> encode_prior(const Prior& prior, const vertex_numbering<Vertex>& numbering)
{
    if constexpr (std::same_as<Prior, communities>) {
        return {{.wanted = prior}};
    } else {
        auto coded = encode_seeds(prior_traits<Prior>::seeds(prior), numbering);
        return {{std::move(coded.seeds), prior_traits<Prior>::wanted(prior)},
                std::move(coded.labels)};
    }
}

template <class Label, class Prior, class Former, class Vertex>
coded_prior<Label> encode_prior(const continued<Prior, Former>& both,
                                const vertex_numbering<Vertex>& numbering)
{
    coded_prior<Label> coded = encode_prior<Label>(both.prior, numbering);
    const auto former = encode_seeds(both.former, numbering);
    const std::vector<Label> labelled = coded.labels;
    std::vector<community_id> numbers;
    for (const Label& label : former.labels) {
        const auto place = std::lower_bound(labelled.begin(), labelled.end(), label);
        const bool is_labelled = place != labelled.end() && *place == label;
        numbers.push_back(static_cast<community_id>(is_labelled ? place - labelled.begin()
                                                                : std::ssize(coded.labels)));
        if (!is_labelled)
            coded.labels.push_back(label);
    }
    coded.asked.former.assign(numbers.empty() ? 0 : numbering.size(), none);
    for (const auto& [vertex, community] : former.seeds.vertices)
        coded.asked.former[vertex] = numbers[community];
    return coded;
}

/// The i-th proposal for the label of a new community, beside the `taken` ones.
template <class Prior, class Label>
Label propose_label(const Prior& prior, std::size_t i, const std::vector<Label>& taken)
{
    if constexpr (requires { prior_traits<Prior>::name(prior, i); })
        return static_cast<Label>(prior_traits<Prior>::name(prior, i));
    else
        return taken.at(i); // Seeds alone make no new community.
}

template <class Prior, class Former, class Label>
Label propose_label(const continued<Prior, Former>& both, std::size_t i,
                    const std::vector<Label>& taken)
{
    if constexpr (std::same_as<std::remove_cvref_t<Prior>, communities>) {
        static_assert(std::integral<Label>, "new communities need names: continue from "
                                            "communities{}.including(seeds, name), with no seeds");
        return static_cast<Label>(taken.empty() ? i
                                                : static_cast<std::size_t>(taken.back()) + 1 + i);
    } else {
        return propose_label(both.prior, i, taken);
    }
}

/// The label of each community: its seeds', the one that it continues, or else a new one.
template <class Prior, class Label>
std::vector<Label> labels_of(const partition& found, const Prior& prior,
                             const coded_prior<Label>& coded)
{
    const auto first_former =
        coded.labels.begin() + static_cast<std::ptrdiff_t>(coded.asked.seeds.communities);
    std::vector<Label> labels(coded.labels.begin(), first_former);
    std::set<Label> taken(labels.begin(), labels.end());
    std::set<Label> former(first_former, coded.labels.end());
    for (std::size_t i = 0; labels.size() < found.profiles.size();) {
        if (!found.continues.empty() && found.continues[labels.size()] != none) {
            labels.push_back(coded.labels[found.continues[labels.size()]]);
            continue;
        }
        const Label label = propose_label(prior, i, coded.labels);
        if (!taken.insert(label).second)
            throw std::invalid_argument("the name of found community " + std::to_string(i) +
                                        " is already another community's label");
        if (!former.contains(label))
            labels.push_back(label);
        ++i;
    }
    return labels;
}

} // namespace detail
} // namespace bgl_wcgcn

#endif
