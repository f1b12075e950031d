// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_FORMAT_NAMES_HPP
#define BGL_WCGCN_ADAPTORS_IO_FORMAT_NAMES_HPP

#include <bgl_wcgcn/detail/config.hpp>

#include <string_view>

namespace bgl_wcgcn::io {

/// The name of the format that an extension stands for, such as "GEXF" for `gexf`. Empty for one
/// that says only "a table" or nothing, such as `csv` or `txt`.
BGL_WCGCN_DECL std::string_view format_of_extension(std::string_view extension);

/// The name of the binary format whose magic number starts `bytes`, or else nothing.
BGL_WCGCN_DECL std::string_view format_of_magic(std::string_view bytes);

/// The extension of the graph format that `text` plainly starts as, or else nothing.
BGL_WCGCN_DECL std::string_view extension_of_text(std::string_view text);

} // namespace bgl_wcgcn::io

#endif
