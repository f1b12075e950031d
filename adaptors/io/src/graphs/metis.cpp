// SPDX-License-Identifier: BSL-1.0

// METIS: a header, then a line of neighbours for each vertex. A blank line is an isolated vertex.

#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>

namespace bgl_wcgcn::io::detail {
namespace {

struct metis_header {
    const char* position = nullptr;
    std::size_t vertices = 0;
    std::size_t edges = 0;
    std::size_t vertex_values = 0; ///< Sizes and weights, which start each line.
    bool edge_weights = false;
};

metis_header parse_metis_header(const input_file& file, std::string_view& rest)
{
    std::string_view line = rest.substr(0, 0);
    while (!rest.empty() && (line.empty() || line[0] == '%'))
        line = trimmed(take_line(rest));
    metis_header header{line.data()};
    header.vertices = declared_size(file, take_word(line), "vertices", 0);
    header.edges = declared_size(file, take_word(line), "edges", 0);
    const std::string_view flags = take_word(line);
    const std::string_view constraints = take_word(line);
    if (flags.size() > 3 || flags.find_first_not_of("01") != std::string_view::npos)
        file.fail_at(header.position,
                     in_quotes(flags) +
                         " is no METIS format code; if this is an edge list, pass --format edges");
    const auto flag = [&](std::size_t from_right) {
        return flags.size() > from_right && flags[flags.size() - 1 - from_right] == '1';
    };
    header.edge_weights = flag(0);
    if (flag(1))
        header.vertex_values =
            constraints.empty()
                ? 1
                : std::max<std::size_t>(1, declared_size(file, constraints, "vertex weights", 0));
    header.vertex_values += flag(2) ? 1 : 0;
    return header;
}

} // namespace

graph_file parse_metis(const input_file& file, const read_options& options)
{
    std::string_view rest = file.bytes;
    const metis_header header = parse_metis_header(file, rest);
    graph_builder graph(file, options);
    graph.declare_numbered(header.vertices);

    std::uint32_t vertex = 0;
    std::size_t arcs = 0;
    while (!rest.empty()) {
        std::string_view line = trimmed(take_line(rest));
        if (line.starts_with('%') || (line.empty() && vertex == header.vertices))
            continue;
        if (vertex == header.vertices)
            file.fail_at(line.data(), "there are more lines than the header has vertices; mend it, "
                                      "or pass --format edges if this is an edge list");
        for (std::size_t i = 0; i < header.vertex_values && !line.empty(); ++i)
            take_word(line);
        for (; !line.empty(); ++arcs) {
            const std::uint32_t neighbour =
                checked_index(file, take_word(line), header.vertices, "vertex");
            const auto weight = header.edge_weights ? std::optional(take_word(line)) : std::nullopt;
            graph.add_edge(vertex, neighbour, true, weight, line.data());
        }
        ++vertex;
    }
    if (vertex != header.vertices || arcs != 2 * header.edges)
        file.fail_at(header.position,
                     "the header promises " + counted(header.vertices, "vertex", "vertices") +
                         " and " + counted(2 * header.edges, "edge end") + ", but the file holds " +
                         std::to_string(vertex) + " and " + std::to_string(arcs) +
                         "; copy it again, or mend the header");
    return std::move(graph).finish("METIS");
}

} // namespace bgl_wcgcn::io::detail
