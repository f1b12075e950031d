// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_TABLE_WRITER_HPP
#define BGL_WCGCN_ADAPTORS_IO_TABLE_WRITER_HPP

#include <bgl_wcgcn/adaptors/io/output_file.hpp>
#include <bgl_wcgcn/detail/config.hpp>

#include <functional>
#include <initializer_list>

namespace bgl_wcgcn::io {

/// Writes rows that the readers read back: separated by tabs, or by commas in a `.csv` file.
///
/// In a `.csv` file, text that a spreadsheet would run as a formula gets a leading apostrophe.
class BGL_WCGCN_DECL table_writer {
public:
    explicit table_writer(output_file& file);

    table_writer& cell(std::string_view text);
    void end_row();
    void row(std::initializer_list<std::string_view> cells);

    /// Writes so many rows in order, of which `write_row(table, i)` makes several at once on up to
    /// so many threads (0 is one a core).
    void rows(std::size_t count, const std::function<void(table_writer&, std::size_t)>& write_row,
              unsigned threads);

private:
    output_file* file_; ///< Null while the rows are to be kept.
    char separator_;
    std::string row_;
    std::string kept_;
};

} // namespace bgl_wcgcn::io

#endif
