// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_VERTEX_KEYS_HPP
#define BGL_WCGCN_ADAPTORS_VERTEX_KEYS_HPP

#include <bgl_wcgcn/adaptors/detail/label_numbering.hpp>
#include <bgl_wcgcn/adaptors/seeds.hpp>

#include <algorithm>
#include <map>
#include <vector>

namespace bgl_wcgcn {

/// What a vertex is called in every snapshot: any ordered value but a pointer.
template <class Key>
concept vertex_key = community_label<Key>;

namespace detail {

/// The key of each vertex. Throws `std::invalid_argument` if two have the same.
template <class Key, class KeyMap, class Vertex>
std::vector<Key> read_keys(KeyMap map, const vertex_numbering<Vertex>& numbering)
{
    using boost::get;
    std::vector<Key> keys;
    keys.reserve(numbering.size());
    for (vertex_id id = 0; id < numbering.size(); ++id)
        keys.push_back(static_cast<Key>(get(map, numbering.vertex(id))));

    const std::vector<vertex_id> order = rising_order(keys);
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (keys[order[i - 1]] == keys[order[i]])
            throw std::invalid_argument(numbering.name(order[i - 1]) + " and " +
                                        numbering.name(order[i]) + " have the same key");
    }
    return keys;
}

/// Where a tracker's engine keeps each vertex that it remembers.
template <class Key>
class key_places {
public:
    key_places() = default;
    key_places(key_places&&) noexcept = default;
    key_places& operator=(key_places&&) noexcept = default;

    vertex_id find(const Key& key) const
    {
        const auto found = by_key_.find(key);
        return found == by_key_.end() ? none : found->second;
    }

    void assign(const Key& key, vertex_id place)
    {
        by_place_.resize(std::max<std::size_t>(by_place_.size(), place + 1));
        by_place_[place] = by_key_.emplace(key, place).first;
    }

    void vacate(vertex_id place) { by_key_.erase(by_place_[place]); }

    const std::map<Key, vertex_id>& all() const { return by_key_; }

private:
    std::map<Key, vertex_id> by_key_;
    std::vector<typename std::map<Key, vertex_id>::iterator> by_place_;
};

} // namespace detail
} // namespace bgl_wcgcn

#endif
