// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_FEATURE_BLOCKS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_FEATURE_BLOCKS_HPP

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>

namespace bgl_wcgcn::io::detail {

/// `parse_feature_table` for a file of several blocks, of which `start` is the first. Only a table
/// with a row for each id is read a block at a time.
feature_table parse_feature_blocks(const input_file& start, const std::filesystem::path& path,
                                   const vertex_ids& vertices, const feature_choice& choice,
                                   const read_options& options);

} // namespace bgl_wcgcn::io::detail

#endif
