// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_SEEDS_HPP
#define BGL_WCGCN_ADAPTORS_SEEDS_HPP

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/detail/vertex_numbering.hpp>

#include <concepts>
#include <iterator>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <vector>

namespace bgl_wcgcn {
namespace detail {

template <std::size_t Part, class Seeds>
using seed_part_t = std::remove_cvref_t<std::tuple_element_t<
    Part, std::remove_cvref_t<decltype(*std::begin(std::declval<const Seeds&>()))>>>;

} // namespace detail

/// Any ordered value but a pointer, since two equal string literals may differ in address.
template <class Label>
concept community_label =
    std::copyable<Label> && std::totally_ordered<Label> && !std::is_pointer_v<Label>;

/// A range of (vertex, label) pairs, such as a `std::vector` of `std::pair` or a `std::map`.
template <class Seeds, class Vertex>
concept seed_range = std::convertible_to<detail::seed_part_t<0, Seeds>, Vertex> &&
                     community_label<detail::seed_part_t<1, Seeds>>;

namespace detail {

/// Seeds in the engine's numbers, with the label that each community number stands for.
template <class Label>
struct coded_seeds {
    labelling seeds;
    std::vector<Label> labels;
};

template <class Given, class Vertex>
vertex_id id_of_seed(const Given& given, const vertex_numbering<Vertex>& numbering)
{
    const vertex_id id = numbering.find(static_cast<Vertex>(given));
    if constexpr (std::integral<Given> && std::integral<Vertex>) {
        if (id == none || !std::in_range<Vertex>(given))
            complain("seed", static_cast<long double>(given), "is not a vertex of the graph");
    } else if (id == none) {
        throw std::invalid_argument("a seed is not a vertex of the graph");
    }
    return id;
}

/// The coding depends neither on the order of the seeds nor on repeats among them.
template <class Seeds, class Vertex>
auto encode_seeds(const Seeds& seeds, const vertex_numbering<Vertex>& numbering)
{
    using label_type = seed_part_t<1, Seeds>;
    std::vector<label_type> given;
    for (const auto& [vertex, label] : seeds)
        given.push_back(label);
    coded_seeds<label_type> coded{{std::vector<labelled_vertex>(given.size())}, {}};
    std::vector<labelled_vertex>& known = coded.seeds.vertices;
    std::size_t next = 0;
    for (const auto& [vertex, label] : seeds)
        known[next++].vertex = id_of_seed(vertex, numbering);

    for (const std::uint32_t i : rising_order(given)) {
        if (const label_type& label = given[i];
            coded.labels.empty() || coded.labels.back() != label)
            coded.labels.push_back(label);
        known[i].community = static_cast<community_id>(coded.labels.size() - 1);
    }
    coded.seeds.communities = coded.labels.size();
    if (const vertex_id twice = sort_seeds(known); twice != none)
        numbering.refuse(twice, "is a seed of two communities");
    return coded;
}

} // namespace detail
} // namespace bgl_wcgcn

#endif
