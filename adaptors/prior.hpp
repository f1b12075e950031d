// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_PRIOR_HPP
#define BGL_WCGCN_ADAPTORS_PRIOR_HPP

#include <bgl_wcgcn/adaptors/seeds.hpp>
#include <bgl_wcgcn/communities.hpp>
#include <bgl_wcgcn/detail/engine.hpp>

#include <set>

namespace bgl_wcgcn {

namespace detail {

/// How each form of what a caller knows becomes the engine's task, and its numbers labels again.
template <class Seeds>
struct prior_traits {
    static const Seeds& seeds(const Seeds& prior) { return prior; }
    static std::optional<communities> wanted(const Seeds&) { return {}; }

    template <class Label>
    static void name_found(const Seeds&, std::vector<Label>&, std::size_t)
    {
    }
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

    static void name_found(const communities&, std::vector<std::size_t>& labels, std::size_t count)
    {
        while (labels.size() < count)
            labels.push_back(labels.size());
    }
};

template <class Seeds, class Namer>
struct prior_traits<partly_labelled<Seeds, Namer>> {
    using prior_type = partly_labelled<Seeds, Namer>;

    static const std::remove_reference_t<Seeds>& seeds(const prior_type& prior)
    {
        return prior.seeds;
    }
    static std::optional<communities> wanted(const prior_type& prior) { return prior.wanted; }

    template <class Label>
    static void name_found(const prior_type& prior, std::vector<Label>& labels, std::size_t count)
    {
        std::set<Label> taken(labels.begin(), labels.end());
        for (std::size_t i = 0; labels.size() < count; ++i) {
            labels.push_back(static_cast<Label>(prior.name(i)));
            if (!taken.insert(labels.back()).second)
                throw std::invalid_argument("the name of found community " + std::to_string(i) +
                                            " is already another community's label");
        }
    }
};

template <class Prior>
using seeds_t =
    std::remove_cvref_t<decltype(prior_traits<Prior>::seeds(std::declval<const Prior&>()))>;

} // namespace detail

/// What is known of the communities: a `seed_range`, a `communities`, or the two together.
template <class Prior, class Vertex>
concept community_prior = seed_range<detail::seeds_t<Prior>, Vertex>;

/// The type of the seeds' labels, or `std::size_t` where there are none.
template <class Prior>
using label_t = detail::seed_part_t<1, detail::seeds_t<Prior>>;

namespace detail {

template <class Prior, class Vertex>
std::pair<task, std::vector<label_t<Prior>>> encode_prior(const Prior& prior,
                                                          const vertex_numbering<Vertex>& numbering)
{
    task asked{.wanted = prior_traits<Prior>::wanted(prior)};
    if constexpr (std::same_as<Prior, communities>) {
        return {std::move(asked), {}};
    } else {
        auto coded = encode_seeds(prior_traits<Prior>::seeds(prior), numbering);
        asked.seeds = std::move(coded.seeds);
        return {std::move(asked), std::move(coded.labels)};
    }
}

} // namespace detail
} // namespace bgl_wcgcn

#endif
