// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_GRAPH_FILE_HPP
#define BGL_WCGCN_ADAPTORS_IO_GRAPH_FILE_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/read_options.hpp>
#include <bgl_wcgcn/adaptors/io/vertex_ids.hpp>
#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <functional>
#include <utility>

namespace bgl_wcgcn::io {

/// A named value of the vertices, as text.
struct vertex_attribute {
    std::string name;
    std::vector<std::pair<std::uint32_t, std::string>> values; ///< Of the vertices that have one.
    std::string type{}; ///< GraphML's name for it, if the file declares one, or `list_type`.
};

/// Of an attribute whose values are lists, with an item a line.
inline constexpr std::string_view list_type = "list";

/// What a graph file holds, with the vertices numbered in the order of their ids.
///
/// Loops and repeats are kept, since the algorithms apply the graph rules. An edge that the file
/// calls undirected is one arc, and its repeats point the same way.
struct BGL_WCGCN_DECL graph_file {
    std::string name;
    std::string description; ///< What was read as what.
    vertex_ids ids;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs;
    std::vector<float> weights;            ///< One an arc, or none.
    std::vector<std::uint32_t> file_order; ///< The vertices as declared; empty for an edge list.
    std::vector<vertex_attribute> attributes;

    /// Those of the arcs, by position, but for the weight. Read only with `keep_edge_attributes`.
    std::vector<vertex_attribute> edge_attributes{};
    bool has_directed_arcs = false;

    /// The attribute of this name, in any case, or an `input_error` that lists them.
    const vertex_attribute& attribute(std::string_view attribute_name) const;

    /// The edges that remain without loops, repeats, directions and weights of 0.
    std::size_t count_edges(unsigned threads = 1) const;

    /// The symmetric matrix of those edges.
    sparse_matrix adjacency() const;

    /// Adds those of `more` that are new, as isolated vertices, and renumbers the others.
    void add_vertices(const vertex_ids& more);

    /// Takes new ids, among which the vertex v is at `numbers[v]`.
    void renumber(vertex_ids new_ids, const std::vector<std::uint32_t>& numbers);
};

/// Reads a graph in the format that its extension names, and otherwise as an edge list.
BGL_WCGCN_DECL graph_file read_graph(const std::filesystem::path& path,
                                     const read_options& options = {});

/// The same from decoded text.
BGL_WCGCN_DECL graph_file parse_graph(const input_file& file, const read_options& options = {});

/// Reads an edge list, whose rows become the arcs in order.
///
/// With `take_time` the list must have a time column, whose cells it is given in order. A
/// `std::invalid_argument` from it becomes an `input_error` with the file and the line.
BGL_WCGCN_DECL graph_file
parse_edge_list(const input_file& file, const read_options& options = {},
                const std::function<void(std::string_view)>& take_time = {});

} // namespace bgl_wcgcn::io

#endif
