// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_GRAPH_TRAITS_HPP
#define BGL_WCGCN_ADAPTORS_GRAPH_TRAITS_HPP

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/pending/property.hpp>

#include <concepts>
#include <type_traits>

namespace boost {
struct setS;
struct multisetS;
struct hash_setS;
struct hash_multisetS;
} // namespace boost

namespace bgl_wcgcn {
namespace detail {

template <class Graph, class Tag>
concept traversable_as =
    std::convertible_to<typename boost::graph_traits<Graph>::traversal_category, Tag>;

// BGL's adaptors name what they wrap `graph_type` or `base_type`.
template <class Graph>
struct storage_of : std::type_identity<Graph> {};

template <class Graph>
concept wraps_graph_type = requires { typename Graph::graph_type::vertex_descriptor; } &&
                           !std::same_as<typename Graph::graph_type, Graph> &&
                           !requires { typename Graph::vertex_list_selector; };

template <wraps_graph_type Graph>
struct storage_of<Graph> : storage_of<std::remove_const_t<typename Graph::graph_type>> {};

template <class Graph>
    requires(!wraps_graph_type<Graph>) && requires { typename Graph::base_ref_type; }
struct storage_of<Graph> : storage_of<std::remove_const_t<typename Graph::base_type>> {};

/// The graph under any adaptors: the one that knows which properties are stored.
template <class Graph>
using storage_t = typename storage_of<Graph>::type;

// These look at the property lists, because probing `get` for an absent property is a hard error.
// compressed_sparse_row_graph calls its whole list the bundle.
template <class Graph>
concept has_interior_weight =
    boost::lookup_one_property<typename storage_t<Graph>::edge_property_type,
                               boost::edge_weight_t>::found ||
    boost::lookup_one_property<typename storage_t<Graph>::edge_bundled,
                               boost::edge_weight_t>::found;

template <class Graph>
concept has_interior_index =
    boost::lookup_one_property<typename storage_t<Graph>::vertex_property_type,
                               boost::vertex_index_t>::found;

template <class Type, class... Candidates>
concept one_of = (std::same_as<Type, Candidates> || ...);

template <class Graph>
concept iterates_by_address = one_of<typename storage_t<Graph>::vertex_list_selector, boost::setS,
                                     boost::multisetS, boost::hash_setS, boost::hash_multisetS>;

template <class Vertex>
concept ordered_descriptor = std::regular<Vertex> && requires(const Vertex& v) {
    { v < v } -> std::convertible_to<bool>;
};

} // namespace detail

/// A model of BGL's VertexListGraph and IncidenceGraph, whose vertex descriptors `<` puts in order.
template <class Graph>
concept bgl_graph =
    detail::traversable_as<Graph, boost::vertex_list_graph_tag> &&
    detail::traversable_as<Graph, boost::incidence_graph_tag> &&
    detail::ordered_descriptor<typename boost::graph_traits<Graph>::vertex_descriptor>;

} // namespace bgl_wcgcn

#endif
