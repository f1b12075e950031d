// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_WORDS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_WORDS_HPP

#include <functional>
#include <span>
#include <string_view>

namespace bgl_wcgcn::io::detail {

/// Calls `visit(i, word)` for each word of each text, in one letter case, by Unicode's rules.
void for_each_word(std::span<const std::string_view> texts,
                   const std::function<void(std::size_t, std::string_view)>& visit);

} // namespace bgl_wcgcn::io::detail

#endif
