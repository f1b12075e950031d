// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_VERTEX_IDS_HPP
#define BGL_WCGCN_ADAPTORS_IO_VERTEX_IDS_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bgl_wcgcn::io {

/// Distinct ids in sorted order, numerically when all are numbers. A vertex is a position here.
///
/// Ids are text, so `007` is not `7`; but while all are small plain numbers no text is stored.
class BGL_WCGCN_DECL vertex_ids {
public:
    vertex_ids() = default;
    explicit vertex_ids(std::vector<std::string> texts);     ///< In any order, with any repeats.
    explicit vertex_ids(std::vector<std::uint32_t> numbers); ///< Likewise; each below 2^31.

    /// `count` whole numbers from `first` up.
    static vertex_ids counting(std::uint32_t first, std::size_t count);

    std::size_t size() const { return numbers_.size() + texts_.size(); }
    std::string operator[](std::size_t vertex) const;
    std::optional<std::uint32_t> find(std::string_view id) const;
    std::optional<std::uint32_t> find(std::uint32_t number) const;

    /// The ids if all are plain numbers, and otherwise nothing.
    const std::vector<std::uint32_t>& numbers() const { return numbers_; }

    friend BGL_WCGCN_DECL vertex_ids united(const vertex_ids& a, const vertex_ids& b);
    friend bool operator==(const vertex_ids&, const vertex_ids&) = default;

private:
    std::vector<std::uint32_t> numbers_;
    std::vector<std::string> texts_;
    bool numeric_texts_ = false;
};

/// The value of an id of at most nine digits that has no sign and no leading zero.
inline std::optional<std::uint32_t> plain_number(std::string_view id)
{
    if (id.empty() || id.size() > 9 || (id[0] == '0' && id.size() > 1))
        return std::nullopt;
    std::uint32_t number = 0;
    for (const char c : id) {
        if (c < '0' || c > '9')
            return std::nullopt;
        number = number * 10 + static_cast<std::uint32_t>(c - '0');
    }
    return number;
}

} // namespace bgl_wcgcn::io

#endif
