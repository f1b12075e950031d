// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/vertex_numbering.hpp>

#include <stdexcept>

namespace bgl_wcgcn::detail {

std::vector<vertex_id> index_numbering::assign(std::vector<std::size_t> indices)
{
    if (indices.size() >= none)
        throw std::invalid_argument("the graph has more than 4,294,967,294 vertices");
    std::vector<vertex_id> order;
    if (!std::ranges::is_sorted(indices)) {
        order = rising_order(indices);
        std::ranges::sort(indices);
    }
    if (const auto twice = std::ranges::adjacent_find(indices); twice != indices.end())
        throw std::invalid_argument("two vertices have the index " + std::to_string(*twice) +
                                    ": fill the vertex index map");
    indices_ = std::move(indices);
    return order;
}

std::string index_numbering::name(vertex_id id) const
{
    return "vertex " + std::to_string(index(id));
}

void index_numbering::refuse(vertex_id id, const char* complaint) const
{
    throw std::invalid_argument(name(id) + ' ' + complaint);
}

template class vertex_numbering<std::size_t>;

} // namespace bgl_wcgcn::detail
