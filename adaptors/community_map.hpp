// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_COMMUNITY_MAP_HPP
#define BGL_WCGCN_ADAPTORS_COMMUNITY_MAP_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/detail/vertex_numbering.hpp>

#include <boost/property_map/property_map.hpp>

#include <concepts>
#include <optional>
#include <vector>

namespace bgl_wcgcn {
namespace detail {

// The category of an lvalue map says that it is writable even when it refers to constants.
template <class Map>
concept refers_to_constants =
    std::same_as<typename boost::property_traits<Map>::category, boost::lvalue_property_map_tag> &&
    std::is_const_v<std::remove_reference_t<typename boost::property_traits<Map>::reference>>;

} // namespace detail

/// A writable vertex property map whose values can be made from a `Label`.
template <class Map, class Label>
concept community_map =
    std::convertible_to<typename boost::property_traits<Map>::category,
                        boost::writable_property_map_tag> &&
    !detail::refers_to_constants<Map> &&
    std::convertible_to<Label, typename boost::property_traits<Map>::value_type>;

namespace detail {

template <class Map>
struct map_with_unassigned {
    using label = typename boost::property_traits<Map>::value_type;
    using key_type = typename boost::property_traits<Map>::key_type;
    using value_type = std::optional<label>;
    using reference = value_type;
    using category = boost::read_write_property_map_tag;

    Map map;
    label unassigned;

    template <class Key>
    friend void put(const map_with_unassigned& self, const Key& key, const value_type& value)
    {
        using boost::put;
        put(self.map, key, value.value_or(self.unassigned));
    }

    template <class Key>
    friend value_type get(const map_with_unassigned& self, const Key& key)
    {
        using boost::get;
        const label value = get(self.map, key);
        return value == self.unassigned ? value_type() : value_type(value);
    }
};

template <class Value>
concept optional_value = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Map>
concept holds_optionals = optional_value<typename boost::property_traits<Map>::value_type>;

inline constexpr const char* cannot_say_unreached =
    "is unreached, and the community map cannot say so: pass a map of std::optional, or wrap it in "
    "unassigned_as(map, value)";

/// Refuses a map that could not tell an unreached vertex from a member of some community.
template <class Map>
void check_can_hold(const snapshot& graph, const task& asked, const index_numbering& numbering)
{
    if constexpr (!holds_optionals<Map>) {
        if (const std::vector<vertex_id> unreached = find_unreached(graph, asked);
            !unreached.empty())
            numbering.refuse(unreached.front(), cannot_say_unreached);
    }
}

/// Refuses a number that a `Value` would wrap or round, since two communities might then merge.
template <class Value, class Label>
void check_fits([[maybe_unused]] const Label& label)
{
    if constexpr (std::is_arithmetic_v<Label> && std::is_arithmetic_v<Value>) {
        if (static_cast<Label>(static_cast<Value>(label)) != label)
            complain("the label", static_cast<long double>(label),
                     "does not fit the community map's value type");
    } else if constexpr (optional_value<Value>) {
        check_fits<typename Value::value_type>(label);
    }
}

/// Writes `labels[community]`, or `nullopt` for `none`.
template <class Map, class Vertex, class Label>
void write_community(Map& map, const Vertex& v, community_id community,
                     const std::vector<Label>& labels)
{
    using boost::put;
    using value = typename boost::property_traits<Map>::value_type;
    if (community != none)
        put(map, v, static_cast<value>(Label(labels[community])));
    else if constexpr (holds_optionals<Map>)
        put(map, v, value());
}

template <class Map, class Vertex, class Label>
void write_communities(Map map, const vertex_numbering<Vertex>& numbering,
                       const std::vector<community_id>& community, const std::vector<Label>& labels)
{
    for (const Label& label : labels)
        check_fits<typename boost::property_traits<Map>::value_type>(label);
    for (vertex_id id = 0; id < numbering.size(); ++id)
        write_community(map, numbering.vertex(id), community[id], labels);
}

} // namespace detail

/// A community map that holds `unassigned` for a vertex that is unreached.
template <class Map>
detail::map_with_unassigned<Map>
unassigned_as(Map map, typename boost::property_traits<Map>::value_type unassigned)
{
    return {std::move(map), std::move(unassigned)};
}

} // namespace bgl_wcgcn

#endif
