// SPDX-License-Identifier: BSL-1.0

// Tables of vertices whose other columns need no meaning.

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/labels.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/dialect.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

namespace bgl_wcgcn::io {
namespace {

/// Nothing unless each line is one id, which may hold spaces and commas.
std::optional<std::vector<std::uint32_t>> one_id_a_line(const input_file& file,
                                                        const vertex_ids& vertices)
{
    std::string_view rest = file.bytes;
    const bool has_columns = detail::find_dialect(rest).width > 1;
    std::vector<std::uint32_t> listed;
    for (table_row row; !rest.empty();) {
        row.take(rest, '\t');
        if (row.used() == 0)
            continue;
        if (const auto vertex = vertices.find(row[0]); vertex && row.used() == 1)
            listed.push_back(*vertex);
        else if (detail::starts_as_comment(row[0]) ||
                 (listed.empty() && row.used() == 1 && role_of(row[0]) == column_role::vertex))
            continue;
        else if (has_columns && listed.empty())
            return std::nullopt;
        else
            file.fail_at(
                row.position,
                "the id " + in_quotes(row[0]) +
                    " is not in the graph; spell it as the graph does, or remove the line");
    }
    return listed;
}

} // namespace

vertex_ids parse_ids(const input_file& file, const read_options& options, const vertex_ids& known)
{
    const table rows(file, options, &known);
    const std::size_t column = rows.id_column();
    detail::id_list ids;
    rows.for_each_row([&](const table_row& row) { ids.push_back(row[column]); });
    return detail::number_vertices({&ids, 1});
}

std::vector<std::uint32_t> parse_vertex_list(const input_file& file, const vertex_ids& vertices,
                                             const read_options& options)
{
    if (auto listed = one_id_a_line(file, vertices))
        return std::move(*listed);
    const table rows(file, options, &vertices);
    const std::size_t column = rows.id_column();
    std::size_t count = 0;
    rows.for_each_row([&](const table_row&) { ++count; });
    std::vector<std::uint32_t> listed;
    rows.for_each_row([&](const table_row& row) {
        if (count == 1 && rows.header().empty())
            rows.fail(row, "the only row has several cells; give an id on each line");
        const auto vertex = vertices.find(row[column]);
        if (!vertex)
            rows.refuse_stranger(row, row[column]);
        listed.push_back(*vertex);
    });
    return listed;
}

std::vector<vertex_attribute> parse_attributes(const input_file& file, const vertex_ids& vertices,
                                               const read_options& options)
{
    const table rows(file, options, &vertices);
    if (rows.width() == 0)
        return {};
    const std::size_t ids = rows.id_column();
    std::vector<vertex_attribute> attributes;
    for (std::size_t i = 0; i < rows.width(); ++i)
        attributes.push_back({rows.name(i), {}});
    rows.for_each_row([&](const table_row& row) {
        const auto vertex = vertices.find(row[ids]);
        for (std::size_t i = 0; vertex && i < rows.width(); ++i) {
            if (i != ids && !is_missing(row[i]))
                attributes[i].values.emplace_back(*vertex, row[i]);
        }
    });
    attributes.erase(attributes.begin() + static_cast<std::ptrdiff_t>(ids));
    return attributes;
}

} // namespace bgl_wcgcn::io
