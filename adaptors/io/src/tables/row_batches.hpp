// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_ROW_BATCHES_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_ROW_BATCHES_HPP

#include <bgl_wcgcn/adaptors/io/src/tables/table.hpp>

#include <filesystem>
#include <functional>
#include <span>

namespace bgl_wcgcn::io::detail {

/// Gives `visit` the rows in their order, a batch at a time.
///
/// With a `path`, the table holds only the first block of that file, in UTF-8, and the file is read
/// again without ever being held whole. Meanwhile the table's messages are about the rows at hand.
void for_each_row_batch(table& rows, const std::filesystem::path& path,
                        const std::function<void(std::span<const table_row>)>& visit);

} // namespace bgl_wcgcn::io::detail

#endif
