// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/labels.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/table.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <map>

namespace bgl_wcgcn::io {
namespace {

constexpr std::uint32_t unknown = -1U;

/// Names the communities of labels that so far number their spellings. Returns each spelling's
/// community, which is `unknown` for a -1 that stands for none.
std::vector<std::uint32_t> name_communities(label_set& set,
                                            const std::vector<std::string>& spellings)
{
    std::vector<std::size_t> uses(spellings.size());
    for (const label& each : set.labels)
        ++uses[each.community];
    std::map<std::string, std::size_t> commonest;
    for (std::size_t i = 0; i < spellings.size(); ++i) {
        std::size_t& best = commonest.try_emplace(community_key(spellings[i]), i).first->second;
        if (uses[i] > uses[best] || (uses[i] == uses[best] && spellings[i] < spellings[best]))
            best = i;
    }
    // Beside 1 alone, -1 is a class: the two sides of a binary problem.
    if (commonest.contains("0") && std::ranges::all_of(commonest, [](const auto& entry) {
            return entry.first == "-1" || plain_number(entry.first);
        }))
        commonest.erase("-1");

    std::vector<std::string> keys;
    for (const auto& [key, spelling] : commonest)
        keys.push_back(key);
    const vertex_ids order(std::move(keys));
    for (std::size_t community = 0; community < order.size(); ++community)
        set.communities.push_back(spellings[commonest[order[community]]]);
    std::vector<std::uint32_t> community_of(spellings.size());
    for (std::size_t i = 0; i < spellings.size(); ++i)
        community_of[i] = order.find(community_key(spellings[i])).value_or(unknown);
    return community_of;
}

void drop_unknown_and_sort(std::vector<label>& labels)
{
    std::erase_if(labels, [](const label& each) { return each.community == unknown; });
    std::ranges::sort(labels);
    labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
}

std::size_t community_column(const table& rows, const label_options& choice)
{
    if (!choice.column.empty())
        return rows.column(choice.column);
    if (extension_of(rows.file().name) == "content")
        return rows.width() - 1;
    const std::size_t ids = rows.id_column();
    std::vector<std::size_t> others;
    std::vector<std::size_t> named;
    for (std::size_t i = 0; i < rows.width(); ++i) {
        const std::string name = rows.header().empty() ? rows.name(i) : rows.header()[i];
        if (lower_case(name) == name_of(column_role::community))
            return i;
        if (i != ids && !name.empty() && role_of(name) != column_role::time)
            others.push_back(i);
        if (i != ids && role_of(name) == column_role::community)
            named.push_back(i);
    }
    if (others.size() == 1 || named.size() == 1)
        return others.size() == 1 ? others.front() : named.front();
    rows.file().fail(
        "has " + counted(rows.width(), "column") +
        (rows.header().empty() ? "" : ", " + in_quotes(rows.header())) +
        "; name or number the one of communities with --label-column or --truth-column");
}

} // namespace

std::string community_key(std::string_view name)
{
    constexpr std::string_view no_break_space = "\u00a0";
    std::string spaced;
    for (std::size_t end = 0; (end = name.find(no_break_space)) != std::string_view::npos;) {
        spaced.append(name.substr(0, end)) += ' ';
        name.remove_prefix(end + no_break_space.size());
    }
    spaced += name;
    name = trimmed(spaced);
    // pandas writes whole numbers as floats once their column has a gap.
    if (name.ends_with(".0") && to_number<std::int64_t>(name.substr(0, name.size() - 2)))
        name.remove_suffix(2);
    return fold_case(name);
}

label_set parse_labels(const input_file& file, const vertex_ids& vertices,
                       const label_options& choice, const read_options& options)
{
    label_set set;
    const table rows(file, options, &vertices);
    if (rows.width() == 0)
        return set;
    const std::size_t ids = rows.id_column();
    const std::size_t communities = community_column(rows, choice);
    const auto times = choice.timed ? rows.find(column_role::time) : std::nullopt;
    set.column = rows.name(communities);

    detail::text_pool spellings;
    detail::text_pool moments;
    std::vector<const char*> positions;
    rows.for_each_row([&](const table_row& row) {
        if (is_missing(row[communities]))
            return;
        if (const auto vertex = vertices.find(row[ids])) {
            set.labels.push_back({times ? moments.number(row[*times]) : 0, *vertex,
                                  spellings.number(row[communities])});
            positions.push_back(row.position);
        } else if (choice.skip_strangers) {
            ++set.strangers;
        } else {
            rows.refuse_stranger(row, row[ids]);
        }
    });
    set.times = moments.texts();

    const auto community_of = name_communities(set, spellings.texts());
    for (label& each : set.labels)
        each.community = community_of[each.community];
    const std::vector<label> in_file_order = set.labels;
    drop_unknown_and_sort(set.labels);

    // Gephi's Label is a name to show.
    if (choice.column.empty() && !times &&
        lower_case(set.column) != name_of(column_role::community) && set.labels.size() > 2 &&
        set.communities.size() == set.labels.size() &&
        (rows.width() > 2 || set.labels.size() == vertices.size()))
        file.fail(in_quotes(set.column) + " differs in every row, as names do; name the column of "
                                          "communities with --label-column or --truth-column");

    const auto clash = std::ranges::adjacent_find(set.labels, [](const label& a, const label& b) {
        return a.time == b.time && a.vertex == b.vertex;
    });
    if (clash != set.labels.end()) {
        const auto row_of = [&](const label& each) {
            return static_cast<std::size_t>(std::ranges::find(in_file_order, each) -
                                            in_file_order.begin());
        };
        const auto [first, second] = std::minmax({row_of(clash[0]), row_of(clash[1])});
        file.fail_at(positions[second],
                     "the vertex " + in_quotes(vertices[clash->vertex]) + " is labelled " +
                         in_quotes(set.communities[in_file_order[second].community]) +
                         " here and " + in_quotes(set.communities[in_file_order[first].community]) +
                         " on line " + std::to_string(file.line_of(positions[first])) +
                         "; keep one");
    }
    return set;
}

label_set labels_from_attribute(const graph_file& graph, std::string_view attribute)
{
    const vertex_attribute& source = graph.attribute(attribute);
    if (source.type == list_type)
        throw input_error(graph.name + ": the attribute " + in_quotes(source.name) +
                          " holds lists, but a vertex can have only one label");
    label_set set;
    set.column = source.name;
    detail::text_pool spellings;
    for (const auto& [vertex, value] : source.values) {
        if (!is_missing(trimmed(value)))
            set.labels.push_back({0, vertex, spellings.number(trimmed(value))});
    }
    const auto community_of = name_communities(set, spellings.texts());
    for (label& each : set.labels)
        each.community = community_of[each.community];
    drop_unknown_and_sort(set.labels);
    return set;
}

} // namespace bgl_wcgcn::io
