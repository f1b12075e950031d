// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_LIMITS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_LIMITS_HPP

#include <cstddef>

/// What the readers refuse at once, before they spend time or memory on it.
namespace bgl_wcgcn::io::limits {

inline constexpr std::size_t line_bytes = std::size_t{64} << 20;
inline constexpr std::size_t table_columns = std::size_t{1} << 20;
inline constexpr std::size_t nesting = 64; ///< Of lists in GML, graphs in GraphML, braces in DOT.
inline constexpr std::size_t vertices = (std::size_t{1} << 31) - 1;
inline constexpr std::size_t categories = std::size_t{1} << 24; ///< In one column.

/// Defaults and subgraphs may expand to so many bytes, and so many times the file's own.
inline constexpr std::size_t expansion_bytes = std::size_t{128} << 20;
inline constexpr std::size_t expansion_factor = 64;

/// A file may declare so many things that it never lists, and one more for each of its bytes.
inline constexpr std::size_t unlisted_vertices = std::size_t{1} << 20;
inline constexpr std::size_t unlisted_features = std::size_t{1} << 22;

} // namespace bgl_wcgcn::io::limits

#endif
