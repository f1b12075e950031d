// SPDX-License-Identifier: BSL-1.0

// What GraphML and GEXF share.

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_XML_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_XML_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>

#include <pugixml.hpp>

namespace bgl_wcgcn::io::detail {

graph_file parse_graphml(pugi::xml_node root, const input_file& file, const read_options& options);
graph_file parse_gexf(pugi::xml_node root, const input_file& file, const read_options& options);

/// Where an element stands in its file.
const char* position_of(pugi::xml_node element, const input_file& file);

/// All of an element's own text, which comments and CDATA sections may cut into pieces.
std::string text_of(pugi::xml_node element);

/// Refuses a second `graph` beside this one, and nesting beyond the limit.
void check_graph_element(pugi::xml_node graph, std::size_t depth, const input_file& file);

/// An attribute as a file declares it.
struct declared_attribute {
    std::string name;
    std::string type; ///< As `vertex_attribute` has it.

    /// `written_type` is GraphML's, graph-tool's or GEXF's.
    declared_attribute(std::string_view given_name, std::string_view written_type);

    /// A value as `vertex_attribute` has it.
    std::string plain(std::string_view text) const;
};

} // namespace bgl_wcgcn::io::detail

#endif
