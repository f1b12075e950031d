// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_LABELS_HPP
#define BGL_WCGCN_ADAPTORS_IO_LABELS_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/detail/config.hpp>

namespace bgl_wcgcn::io {

struct label {
    std::uint32_t time; ///< A position in `label_set::times`; 0 if there are none.
    std::uint32_t vertex;
    std::uint32_t community; ///< A position in `label_set::communities`.

    friend auto operator<=>(const label&, const label&) = default;
};

/// The known communities of some vertices.
///
/// Names that differ only in letter case or outer spaces are one community, in its commonest
/// spelling. An empty cell, NA, NULL or ? is no label, nor is -1 beside classes numbered from 0.
struct label_set {
    std::vector<label> labels;            ///< Sorted, with at most one a vertex and time.
    std::vector<std::string> communities; ///< Sorted as ids are.
    std::vector<std::string> times;       ///< The distinct cells of the time column, as written.
    std::string column;                   ///< The name of the column or attribute that was read.
    std::size_t strangers = 0;            ///< Labelled ids that were skipped.
};

struct label_options {
    std::string column{};        ///< By name or number, where the table leaves a choice.
    bool skip_strangers = false; ///< Count the ids that are not vertices, rather than refuse them.
    bool timed = false;          ///< Read the time column, if there is one.
};

/// Reads a table of ids and communities. In a LINQS `.content` file they are the last column.
BGL_WCGCN_DECL label_set parse_labels(const input_file& file, const vertex_ids& vertices,
                                      const label_options& choice = {},
                                      const read_options& options = {});

BGL_WCGCN_DECL label_set labels_from_attribute(const graph_file& graph, std::string_view attribute);

/// The ids in a table of vertices. The `known` ones help to tell a header from a row.
BGL_WCGCN_DECL vertex_ids parse_ids(const input_file& file, const read_options& options = {},
                                    const vertex_ids& known = {});

/// The vertices that a file lists, with an id a line or as a table. Each must be among `vertices`.
BGL_WCGCN_DECL std::vector<std::uint32_t> parse_vertex_list(const input_file& file,
                                                            const vertex_ids& vertices,
                                                            const read_options& options = {});

/// Each column of a table of vertices but the ids, as text. Rows of other ids are skipped.
BGL_WCGCN_DECL std::vector<vertex_attribute> parse_attributes(const input_file& file,
                                                              const vertex_ids& vertices,
                                                              const read_options& options = {});

/// Equal for two names of one community.
BGL_WCGCN_DECL std::string community_key(std::string_view name);

} // namespace bgl_wcgcn::io

#endif
