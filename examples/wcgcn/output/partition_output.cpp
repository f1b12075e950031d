// SPDX-License-Identifier: BSL-1.0

#include "output/partition_output.hpp"

#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/table_writer.hpp>
#include <bgl_wcgcn/adaptors/io/write_gexf.hpp>
#include <bgl_wcgcn/adaptors/io/write_graphml.hpp>

namespace wcgcn {
namespace {

void write_as_table(io::output_file& file, const inputs& data, const named_partition& found,
                    unsigned threads)
{
    io::table_writer table(file);
    table.cell("vertex").cell("community").cell("confidence");
    end_with_name(table, data, {});
    const auto write_row = [&](io::table_writer& row, vertex v) {
        const auto own = found.communities[v];
        row.cell(data.ids[v])
            .cell(own ? std::string_view(found.names[*own]) : "")
            .cell(io::fixed(found.confidence(v), 4));
        end_with_name(row, data, v);
    };
    table.rows(data.ids.size(), write_row, threads);
}

/// The input's own attributes stay, under another name where theirs is needed.
void write_as_graph(io::output_file& file, io::graph_file graph, const named_partition& found)
{
    io::vertex_attribute communities{"community", {}};
    io::vertex_attribute confidences{"confidence", {}};
    for (vertex v = 0; v < graph.ids.size(); ++v) {
        if (const auto own = found.communities[v])
            communities.values.emplace_back(v, found.names[*own]);
        confidences.values.emplace_back(v, io::fixed(found.confidence(v), 4));
    }
    for (io::vertex_attribute& each : graph.attributes) {
        const std::string name = io::lower_case(each.name);
        if (name.ends_with(communities.name) || name.ends_with(confidences.name)) {
            if (name.starts_with("input_") || name == communities.name || name == confidences.name)
                each.name.insert(0, "input_");
        }
    }
    graph.attributes.push_back(std::move(communities));
    graph.attributes.push_back(std::move(confidences));
    (io::extension_of(file.path()) == "gexf" ? io::write_gexf : io::write_graphml)(file, graph);
}

template <class Rows>
void write_numbers(io::output_file& file, const inputs& data, const std::vector<std::string>& heads,
                   const Rows& rows, unsigned threads)
{
    if (io::extension_of(file.path()) == "npy")
        return io::write_npy(file, data.ids.size(), heads.size(), [&](std::size_t v) {
            const auto numbers = rows[static_cast<vertex>(v)];
            return std::vector<float>(numbers.begin(), numbers.end());
        });
    io::table_writer table(file);
    table.cell("vertex");
    for (const std::string& head : heads)
        table.cell(head);
    table.end_row();
    const auto write_row = [&](io::table_writer& row, vertex v) {
        row.cell(data.ids[v]);
        for (const float number : rows[v])
            row.cell(io::fixed(number, 6));
        row.end_row();
    };
    table.rows(data.ids.size(), write_row, threads);
}

} // namespace

option_group partition_output_options()
{
    option_group group = common_options();
    group.options.front().help += ", or as the whole graph if in .graphml or .gexf";
    group.options.front().formats = {"csv", "tsv", "graphml", "gexf"};
    return group;
}

bool wants_whole_graph(const arguments& args)
{
    const std::string extension = io::extension_of(args.text("output"));
    return extension == "graphml" || extension == "gexf";
}

void write_partition(session& run, inputs& data, const named_partition& found)
{
    if (data.file)
        write_as_graph(run.output(), std::move(*data.file), found);
    else
        write_as_table(run.output(), data, found, run.threads());
}

void write_vertex_tables(session& run, const inputs& data, const outcome& found,
                         const std::vector<std::string>& names)
{
    if (run.args().has("strengths"))
        write_numbers(run.output("strengths"), data, names, found.details.strengths, run.threads());
    if (!run.args().has("embedding"))
        return;
    std::vector<std::string> axes;
    while (axes.size() < found.details.embedding.width())
        axes.push_back('x' + std::to_string(axes.size() + 1));
    if (axes.empty())
        run.warn("this run placed no vertex, so the embedding has ids alone");
    write_numbers(run.output("embedding"), data, axes, found.details.embedding, run.threads());
}

void end_with_name(io::table_writer& table, const inputs& data, std::optional<vertex> v)
{
    if (!data.names.empty())
        table.cell(v ? std::string_view(data.names[*v]) : "name");
    table.end_row();
}

} // namespace wcgcn
