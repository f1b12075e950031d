// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_VERTEX_NUMBERING_HPP
#define BGL_WCGCN_DETAIL_VERTEX_NUMBERING_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/order.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>

#include <algorithm>
#include <concepts>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace bgl_wcgcn::detail {

/// Numbers distinct indices, which may have holes, 0, 1, ... from the least up.
class BGL_WCGCN_DECL index_numbering {
public:
    /// Takes them in any order. Returns the former position of each, unless they were in order.
    std::vector<vertex_id> assign(std::vector<std::size_t> indices);

    std::size_t size() const { return indices_.size(); }
    std::size_t index(vertex_id id) const { return indices_[id]; }

    /// How an error message speaks of a vertex.
    std::string name(vertex_id id) const;

    /// Throws `std::invalid_argument` with the vertex's name, and then the complaint.
    [[noreturn]] void refuse(vertex_id id, const char* complaint) const;

private:
    std::vector<std::size_t> indices_;
};

/// Numbers a graph's vertices in the order of their indices.
///
/// It keeps no reference to the graph, so a result that holds it can outlive the graph.
template <class Vertex>
class vertex_numbering : public index_numbering {
public:
    /// Takes the vertices in any order, and the index of each.
    vertex_numbering(std::vector<Vertex> listed, std::vector<std::size_t> indices);

    const Vertex& vertex(vertex_id id) const { return by_id_[id]; }

    /// The number of a vertex, or `none` if it is not in the graph.
    vertex_id find(const Vertex& v) const
    {
        if constexpr (std::integral<Vertex>) {
            if (static_cast<std::size_t>(v) < own_ids_)
                return static_cast<vertex_id>(v);
        }
        const vertex_id* const end = by_descriptor_.data() + by_descriptor_.size();
        const vertex_id* const found =
            std::partition_point(by_descriptor_.data(), end,
                                 [&](vertex_id id) { return std::less<Vertex>{}(vertex(id), v); });
        return found != end && vertex(*found) == v ? *found : none;
    }

    std::vector<Vertex> vertices(const std::vector<vertex_id>& ids) const
    {
        std::vector<Vertex> result(ids.size());
        for (std::size_t i = 0; i < ids.size(); ++i)
            result[i] = vertex(ids[i]);
        return result;
    }

private:
    bool descriptors_are_ids() const
    {
        if constexpr (std::integral<Vertex>) {
            for (vertex_id id = 0; id < size(); ++id) {
                if (std::cmp_not_equal(vertex(id), id))
                    return false;
            }
        }
        return std::integral<Vertex>;
    }

    std::vector<Vertex> by_id_;
    std::size_t own_ids_ = 0; // All vertices, if each one's descriptor is its number, or none.
    std::vector<vertex_id> by_descriptor_; // Otherwise their numbers, for a search.
};

template <class Vertex>
vertex_numbering<Vertex>::vertex_numbering(std::vector<Vertex> listed,
                                           std::vector<std::size_t> indices)
    : by_id_(std::move(listed))
{
    if (const std::vector<vertex_id> order = assign(std::move(indices)); !order.empty())
        by_id_ = vertices(order);
    if (descriptors_are_ids())
        own_ids_ = size();
    else
        by_descriptor_ = rising_order(by_id_);
}

extern template class BGL_WCGCN_DECL vertex_numbering<std::size_t>;

} // namespace bgl_wcgcn::detail

#endif
