// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_TEXT_BLOCKS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_TEXT_BLOCKS_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>

#include <functional>

namespace bgl_wcgcn::io::detail {

inline constexpr std::size_t bytes_in_block = std::size_t{1} << 24;

/// Gives `take` what `read_text_file` would, a block of whole lines at a time. Text that is not in
/// UTF-8 comes as one block. It ends early if `take` returns false.
void for_each_text_block(const std::filesystem::path& path, const std::string& encoding,
                         const std::function<bool(const input_file&)>& take);

/// The first such block, and whether it is all. What cannot be read twice is read whole.
std::pair<input_file, bool> read_first_block(const std::filesystem::path& path,
                                             const std::string& encoding, unsigned threads);

} // namespace bgl_wcgcn::io::detail

#endif
