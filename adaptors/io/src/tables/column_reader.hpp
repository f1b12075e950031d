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
    /// `file` is for messages.
    column_reader(std::string name, std::optional<column_kind> told, const std::string& file)
        : column_{std::move(name), {}, {}}, told_(told), file_(&file)
    {
    }

    const std::string& name() const { return column_.name; }

    /// `value` is empty if the cell is no number. Returns true for the first such cell.
    bool add(std::string_view cell, std::optional<double> value);

    /// Among numbers, a text that is always the same marks the gaps, however many they are.
    bool is_categorical() const
    {
        if (told_)
            return told_ == column_kind::category || told_ == column_kind::words;
        return !is_time() && numeric_cells_ < text_cells_ &&
               (numeric_cells_ == 0 || has_varied_text_);
    }

    /// Whether it is a column of numbers in which some cell is not one.
    bool is_spoilt() const { return !is_categorical() && !is_time() && has_bad_cell_; }

    void add_category(std::size_t row, std::string_view cell);

    /// Moves the column into `features`, or there says why not. A `chosen` one is never left out.
    void finish(feature_table& features, bool chosen, std::optional<date_order> order) &&;

private:
    bool is_time() const
    {
        return told_ ? told_ == column_kind::time : 2 * dates_.size() > filled();
    }
    std::size_t filled() const { return numeric_cells_ + text_cells_; }
    void try_as_date(std::string_view cell);
    void finish_times(std::optional<date_order> order);
    bool is_another_id();
    void sort_categories(const std::vector<std::string>& ids);

    feature_column column_;
    std::optional<column_kind> told_;
    const std::string* file_;
    std::vector<double> wholes_; ///< While all cells are whole numbers.
    std::vector<moment> dates_;
    std::vector<std::size_t> dated_rows_;
    std::string first_undated_;
    bool has_bad_cell_ = false;
    bool has_varied_text_ = false;
    std::string first_text_;
    std::size_t numeric_cells_ = 0;
    std::size_t text_cells_ = 0;
    text_pool keys_;
};

} // namespace bgl_wcgcn::io::detail

#endif
