// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_LOOK_ALIKES_HPP
#define BGL_WCGCN_ADAPTORS_IO_LOOK_ALIKES_HPP

#include <bgl_wcgcn/adaptors/io/vertex_ids.hpp>
#include <bgl_wcgcn/detail/config.hpp>

namespace bgl_wcgcn::io {

/// Says so if two of these distinct names may be one, written in two ways: they differ only in
/// letter case, spacing, character width or a last full stop, or they spell one number.
///
/// `things` is what they name, such as "vertices".
BGL_WCGCN_DECL std::optional<std::string>
doubt_about_spelling(const std::vector<std::string>& names, std::string_view things);

/// The same for ids, and also names those that look like a gap, or like text among numbers.
BGL_WCGCN_DECL std::vector<std::string> doubts_about(const vertex_ids& ids);

} // namespace bgl_wcgcn::io

#endif
