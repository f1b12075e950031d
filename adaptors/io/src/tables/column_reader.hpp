// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_COLUMN_READER_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_COLUMN_READER_HPP

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>

namespace bgl_wcgcn::io::detail {

/// Builds one feature column. Its cells are given once to `add`, which learns whether they are
/// numbers, and if they are not, again to `add_category`.
class column_reader {
public:
    column_reader(std::string name, bool categorical)
        : column_{std::move(name), {}, {}}, categorical_(categorical)
    {
    }

    const std::string& name() const { return column_.name; }

    /// `value` is empty if the cell is no number. Returns true for the first such cell.
    bool add(std::string_view cell, std::optional<double> value);

    /// Among numbers, a text that is always the same marks the gaps, however many they are.
    bool is_categorical() const
    {
        return categorical_ ||
               (numeric_cells_ < text_cells_ && (numeric_cells_ == 0 || has_varied_text_));
    }

    /// Whether it is a column of numbers in which some cell is not one.
    bool is_spoilt() const { return !is_categorical() && has_bad_cell_; }

    void add_category(std::size_t row, std::string_view cell);

    /// Moves the column into `features`, or there says why not. A `chosen` one is never left out.
    void finish(feature_table& features, bool chosen) &&;

private:
    void sort_categories(const std::vector<std::string>& ids);

    feature_column column_;
    bool categorical_;
    bool has_bad_cell_ = false;
    bool has_varied_text_ = false;
    std::string first_text_;
    std::size_t numeric_cells_ = 0;
    std::size_t text_cells_ = 0;
    text_pool keys_;
};

} // namespace bgl_wcgcn::io::detail

#endif
