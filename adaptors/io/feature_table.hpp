// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_FEATURE_TABLE_HPP
#define BGL_WCGCN_ADAPTORS_IO_FEATURE_TABLE_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/labels.hpp>
#include <bgl_wcgcn/detail/config.hpp>

#include <span>

namespace bgl_wcgcn::io {

/// A column of numbers or of categories. A gap is NaN.
struct feature_column {
    std::string name;
    std::vector<float> values;           ///< By row: the number, or the position in `categories`.
    std::vector<std::string> categories; ///< None for numbers.
};

/// Features as a table gives them, before they are encoded as a matrix.
struct feature_table {
    std::vector<std::string> ids;        ///< By row.
    std::vector<std::string> times;      ///< By row, as written; none without a time column.
    std::vector<feature_column> columns; ///< By the length of their names, then alphabetically.
    std::vector<std::string> warnings;   ///< What was left out or looks wrong, and why.
};

/// Columns by name or number.
struct feature_choice {
    std::vector<std::string> columns{}; ///< Use these alone; by default all that can be features.
    std::vector<std::string> ignored{};
    std::vector<std::string> categorical{}; ///< Whose numbers are codes, not amounts.
    bool timed = false; ///< Read the time column, if there is one; an id may then repeat.
};

/// Reads a table with a row for each id. The last column of a LINQS `.content` file is its class,
/// and is never read. Unless chosen, a column of text that differs in nearly every row is left out.
BGL_WCGCN_DECL feature_table parse_feature_table(const input_file& file, const vertex_ids& vertices,
                                                 const feature_choice& choice = {},
                                                 const read_options& options = {});

/// The vertex attributes that `choice.columns` names.
BGL_WCGCN_DECL feature_table features_from_attributes(const graph_file& graph,
                                                      const feature_choice& choice);

inline constexpr std::uint32_t no_row = -1U;

/// The row of each vertex, or `no_row`. Of several rows, the last.
BGL_WCGCN_DECL std::vector<std::uint32_t> rows_of(const feature_table& features,
                                                  const vertex_ids& vertices);

/// Whether a column gives `known` away: it repeats their names, or follows them far too closely
/// for chance. `rows` is the row of each vertex, and `tried` the number of columns put to this
/// test.
BGL_WCGCN_DECL bool gives_away(const feature_column& column, std::span<const std::uint32_t> rows,
                               const label_set& known, std::size_t tried);

/// The given rows as a matrix, with a column for each number and for each category.
///
/// A gap in numbers takes the mean of these rows, and a gap in categories is none of them. A row
/// of gaps alone, like `no_row`, is an empty row: a vertex without features.
BGL_WCGCN_DECL sparse_matrix encode(const feature_table& features,
                                    std::span<const std::uint32_t> rows);

/// The names of that matrix's columns, such as `age` and `city=Oslo`.
BGL_WCGCN_DECL std::vector<std::string> encoded_names(const feature_table& features);

} // namespace bgl_wcgcn::io

#endif
