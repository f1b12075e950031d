// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_DETAIL_LABEL_NUMBERING_HPP
#define BGL_WCGCN_ADAPTORS_DETAIL_LABEL_NUMBERING_HPP

#include <bgl_wcgcn/detail/vertex_numbering.hpp>

#include <boost/property_map/property_map.hpp>

#include <concepts>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace bgl_wcgcn::detail {

template <class Value>
struct stored_label {
    // Text is compared by its letters, never by its address.
    using type =
        std::conditional_t<std::is_convertible_v<Value, std::string_view>, std::string, Value>;
};

template <class Label>
struct stored_label<std::optional<Label>> : stored_label<Label> {};

/// The type under which a label, or an optional one, is kept and compared.
template <class Value>
using stored_label_t = typename stored_label<std::remove_cvref_t<Value>>::type;

/// Numbers labels from 0 as they first come. An empty optional is `none`.
template <std::totally_ordered Label>
class label_numbering {
public:
    template <class Value>
    community_id operator()(const Value& label)
    {
        const auto next = static_cast<community_id>(numbers_.size());
        return numbers_.try_emplace(static_cast<Label>(label), next).first->second;
    }

    template <class Value>
    community_id operator()(const std::optional<Value>& label)
    {
        return label ? (*this)(*label) : none;
    }

private:
    std::map<Label, community_id> numbers_;
};

/// The partition that a readable vertex property map of labels holds.
template <class Map, class Vertex>
std::vector<community_id> read_communities(Map map, const vertex_numbering<Vertex>& numbering)
{
    using boost::get;
    using value = typename boost::property_traits<Map>::value_type;
    label_numbering<stored_label_t<value>> number;
    std::vector<community_id> partition(numbering.size());
    for (vertex_id id = 0; id < numbering.size(); ++id)
        partition[id] = number(get(map, numbering.vertex(id)));
    return partition;
}

} // namespace bgl_wcgcn::detail

#endif
