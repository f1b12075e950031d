// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/format_names.hpp>
#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

namespace bgl_wcgcn::io {

graph_file parse_graph(const input_file& file, const read_options& options)
{
    std::string format = options.format;
    if (format.empty())
        format = is_matrix_market(file) ? "mtx" : extension_of(file.name);
    if (options.format.empty() && format_of_extension(format).empty())
        format = extension_of_text(file.bytes);

    if (format == "gml")
        return detail::parse_gml(file, options);
    if (format == "graphml" || format == "gexf" || format == "xml")
        return detail::parse_xml_graph(file, options);
    if (format == "json")
        return detail::parse_node_link(file, options);
    if (format == "dot" || format == "gv")
        return detail::parse_dot(file, options);
    if (format == "pajek" || format == "net" || format == "paj")
        return detail::parse_pajek(file, options);
    if (format == "metis" || format == "graph")
        return detail::parse_metis(file, options);
    if (format == "mtx")
        return detail::parse_matrix_graph(file, options);
    if (const std::string_view name = format_of_extension(format); !name.empty())
        file.fail("the " + std::string(name) +
                  " format is not read as a graph; export it as GraphML or an edge list, or pass "
                  "--format if it is one");
    if (!options.id_attribute.empty())
        file.fail("an edge list has no vertex attributes; drop --id-attribute");
    return parse_edge_list(file, options);
}

graph_file read_graph(const std::filesystem::path& path, const read_options& options)
{
    return parse_graph(read_text_file(path, options.encoding, options.threads), options);
}

} // namespace bgl_wcgcn::io
