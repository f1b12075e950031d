// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_ID_LIST_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_ID_LIST_HPP

#include <bgl_wcgcn/adaptors/io/vertex_ids.hpp>

#include <span>

namespace bgl_wcgcn::io::detail {

/// Numbers distinct texts in order of arrival.
class text_pool {
public:
    std::uint32_t number(std::string_view text);
    const std::vector<std::string>& texts() const { return texts_; }

private:
    struct slot {
        std::uint32_t hash = 0;
        std::uint32_t count = 0; ///< Of the texts up to and including this one; 0 if free.
    };

    void grow();

    std::vector<slot> slots_; ///< Open addressing: a node a text would double the cache misses.
    std::vector<std::string> texts_;
};

/// A sequence of ids, four bytes each. A plain number stands for itself; only text is hashed.
struct id_list {
    static constexpr std::uint32_t text_bit = 1U << 31;

    void push_back(std::string_view id)
    {
        const auto number = plain_number(id);
        codes.push_back(number ? *number : text_bit | pool.number(id));
    }

    std::vector<std::uint32_t> codes;
    text_pool pool;
};

/// Returns the ids of all the lists, and replaces each code with its id's position there.
vertex_ids number_vertices(std::span<id_list> lists);

} // namespace bgl_wcgcn::io::detail

#endif
