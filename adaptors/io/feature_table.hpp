// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_FEATURE_TABLE_HPP
#define BGL_WCGCN_ADAPTORS_IO_FEATURE_TABLE_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/labels.hpp>
#include <bgl_wcgcn/compact_matrix.hpp>
#include <bgl_wcgcn/detail/config.hpp>

#include <span>

namespace bgl_wcgcn::io {

enum class column_kind {
    number,
    category,
    time,   ///< Dates, as days since 1970.
    words,  ///< Free text.
    counts, ///< Any number of named values a row, as a long table or a list gives them.
    matrix, ///< Values that have only their positions.
};

/// What a table has under one name.
struct feature_column {
    std::string name;
    std::vector<float>
        values; ///< By row: the number, the position in `categories`, or NaN for a gap.
    std::vector<std::string> categories; ///< Or the words, or the names of the counts.
    column_kind kind = categories.empty() ? column_kind::number : column_kind::category;
    sparse_matrix entries = sparse_matrix(); ///< In place of `values` for the last three kinds.
};

/// How a column becomes some columns of a matrix, so that another table can be encoded alike.
struct column_encoding {
    std::string name{};
    column_kind kind = column_kind::number;
    std::vector<std::string> categories{};
    std::size_t width = 1;
    float gap = 0; ///< What stands for an unknown number.

    template <class Archive>
    void serialize(Archive& stored, unsigned)
    {
        stored(name, kind, categories, width, gap);
        const bool is_plain = kind == column_kind::number || kind == column_kind::time;
        stored.insist(kind == column_kind::matrix || width == (is_plain ? 1 : categories.size()));
    }
};

using feature_encoding = std::vector<column_encoding>;

/// Whether the features were a matrix, and not a table.
inline bool is_matrix(const feature_encoding& encoding)
{
    return encoding.size() == 1 && encoding.front().kind == column_kind::matrix;
}

/// Features as a table gives them, before they are encoded as a matrix.
struct feature_table {
    std::vector<std::string> ids;        ///< By row.
    std::vector<std::string> times;      ///< By row, as written; none without a time column.
    std::vector<feature_column> columns; ///< By the length of their names, then alphabetically.
    std::vector<std::string> warnings;   ///< What was left out or looks wrong, and why.
    std::vector<std::string> unmet{};    ///< Those named in a `lenient` choice that it lacks.
};

/// Columns by name or number.
struct feature_choice {
    std::vector<std::string> columns{}; ///< Use these alone; by default all that can be features.
    std::vector<std::string> ignored{};
    std::vector<std::string> categorical{}; ///< Whose numbers are codes, not amounts.
    bool timed = false; ///< Read the time column, if there is one; an id may then repeat.
    std::vector<std::string> text{}; ///< To be split into words, however often they repeat.
    bool is_long =
        false; ///< A narrow table has a row for each vertex and feature, whatever its header.
    bool lenient = false;                       ///< The names above may be another table's.
    const feature_encoding* encoding = nullptr; ///< Read just its columns, as its kinds.
};

/// Reads a table with a row for each id, a long table of (id, feature, value), or JSON from ids to
/// lists. The last column of a LINQS `.content` file is its class, and is never read. Unless
/// chosen, a column that is only another id is left out.
BGL_WCGCN_DECL feature_table parse_feature_table(const input_file& file, const vertex_ids& vertices,
                                                 const feature_choice& choice = {},
                                                 const read_options& options = {});

/// Reads a file of either form: such a table, or a NumPy or Matrix Market matrix. The text of a
/// large table with a row for each id is never held whole.
BGL_WCGCN_DECL std::variant<feature_table, compact_matrix>
read_features(const std::filesystem::path& path, const vertex_ids& vertices,
              const feature_choice& choice = {}, const read_options& options = {});

/// The vertex attributes that `choice.columns` names.
BGL_WCGCN_DECL feature_table features_from_attributes(const graph_file& graph,
                                                      const feature_choice& choice,
                                                      const read_options& options = {});

inline constexpr std::uint32_t no_row = -1U;

/// The row of each vertex, or `no_row`. Of several rows, the last.
BGL_WCGCN_DECL std::vector<std::uint32_t> rows_of(const feature_table& features,
                                                  const vertex_ids& vertices);

/// Whether a column gives `known` away: it repeats their names, or follows them far too closely
/// for chance. `rows` is the row of each vertex, and `tried` the number of columns put to this
/// test.
BGL_WCGCN_DECL bool gives_away(const feature_column& column, std::span<const std::uint32_t> rows,
                               const label_set& known, std::size_t tried);

/// A column of the matrix for each number, category and count, and for each word that two rows
/// share. A gap in numbers takes the mean of these rows.
BGL_WCGCN_DECL feature_encoding encoding_of(const feature_table& features,
                                            std::span<const std::uint32_t> rows);

/// The given rows as a matrix. A category or word that the encoding lacks counts for nothing. A row
/// of gaps alone, like `no_row`, is an empty row: a vertex without features.
BGL_WCGCN_DECL sparse_matrix encode(const feature_table& features,
                                    std::span<const std::uint32_t> rows,
                                    const feature_encoding& encoding);

/// The same in less memory. The table's is given back as the matrix fills.
BGL_WCGCN_DECL compact_matrix encode_compactly(feature_table features,
                                               std::span<const std::uint32_t> rows,
                                               const feature_encoding& encoding);

inline sparse_matrix encode(const feature_table& features, std::span<const std::uint32_t> rows)
{
    return encode(features, rows, encoding_of(features, rows));
}

/// The names of that matrix's columns, such as `age`, `city=Oslo` and `title: graph`.
BGL_WCGCN_DECL std::vector<std::string> encoded_names(const feature_encoding& encoding);

inline std::vector<std::string> encoded_names(const feature_table& features)
{
    return encoded_names(encoding_of(features, {}));
}

} // namespace bgl_wcgcn::io

#endif
