// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_VERTEX_TABLE_HPP
#define BGL_WCGCN_VERTEX_TABLE_HPP

#include <bgl_wcgcn/detail/vertex_numbering.hpp>

#include <boost/property_map/property_map.hpp>

#include <functional>
#include <memory>
#include <stdexcept>

namespace bgl_wcgcn {

namespace detail {

/// `width` numbers for each vertex, from a function that owns them.
template <class Value>
struct id_table {
    std::function<Value(vertex_id)> at{};
    std::size_t width = 0;
};

} // namespace detail

/// A readable property map that owns one number, or one row of numbers, for each vertex.
///
/// Copies share the numbers.
template <class Vertex, class Value>
class vertex_table {
public:
    using key_type = Vertex;
    using value_type = Value;
    using reference = Value;
    using category = boost::readable_property_map_tag;

    vertex_table() = default;

    vertex_table(std::shared_ptr<const detail::vertex_numbering<Vertex>> numbering,
                 detail::id_table<Value> rows)
        : numbering_(std::move(numbering)), rows_(std::move(rows))
    {
    }

    /// The numbers that each vertex has.
    std::size_t width() const { return rows_.width; }

    /// Throws `std::out_of_range` for a vertex that was not in the graph.
    Value operator[](const Vertex& v) const
    {
        const detail::vertex_id id = numbering_ ? numbering_->find(v) : detail::none;
        if (id == detail::none)
            throw std::out_of_range("the vertex is not in the graph that gave this result");
        return rows_.at(id);
    }

    friend Value get(const vertex_table& table, const Vertex& v) { return table[v]; }

private:
    std::shared_ptr<const detail::vertex_numbering<Vertex>> numbering_;
    detail::id_table<Value> rows_;
};

} // namespace bgl_wcgcn

#endif
