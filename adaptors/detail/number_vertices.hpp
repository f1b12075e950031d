// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_DETAIL_NUMBER_VERTICES_HPP
#define BGL_WCGCN_ADAPTORS_DETAIL_NUMBER_VERTICES_HPP

#include <bgl_wcgcn/adaptors/attributed.hpp>
#include <bgl_wcgcn/detail/vertex_numbering.hpp>

#include <boost/range/iterator_range_core.hpp>

namespace bgl_wcgcn::detail {

/// Whether a vertex has no index but its position among all the others.
template <class Net>
concept indexed_by_position =
    std::same_as<decltype(Net::index_map), from_graph> && !std::integral<typename Net::vertex> &&
    !has_interior_index<typename Net::attributed_type>;

/// The caller's index of a vertex; failing that, the graph's; failing that, its `position`.
template <class Net>
std::size_t index_of(const Net& net, const typename Net::vertex& v, std::size_t position)
{
    using graph = typename Net::attributed_type;
    using boost::get;
    if constexpr (!std::same_as<decltype(net.index_map), from_graph>) {
        return static_cast<std::size_t>(get(net.index_map, v));
    } else if constexpr (std::integral<typename Net::vertex>) {
        return static_cast<std::size_t>(v);
    } else if constexpr (has_interior_index<graph>) {
        return static_cast<std::size_t>(get(get(boost::vertex_index, net.graph), v));
    } else {
        static_assert(!iterates_by_address<graph>,
                      "setS vertices come in another order on each run: give the graph a "
                      "vertex_index property, or pass attributed(g).index(map)");
        return position;
    }
}

template <network Network>
vertex_numbering<vertex_t<Network>> number_vertices(const Network& graph)
{
    const auto net = as_attributed(graph);
    // A filtered graph's `num_vertices` counts the hidden ones too.
    const auto [first, last] = vertices(net.graph);
    std::size_t count = 0;
    for (auto v = first; v != last; ++v)
        ++count;
    std::vector<vertex_t<Network>> listed(count);
    std::vector<std::size_t> indices(count);
    auto v = first;
    for (std::size_t position = 0; position < count; ++position, ++v) {
        listed[position] = *v;
        indices[position] = index_of(net, *v, position);
    }
    return {std::move(listed), std::move(indices)};
}

} // namespace bgl_wcgcn::detail

#endif
