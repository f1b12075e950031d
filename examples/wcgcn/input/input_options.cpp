// SPDX-License-Identifier: BSL-1.0

#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/column_names.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

std::vector<io::column_role> read_column_roles(const arguments& args)
{
    using io::column_role;
    std::vector<column_role> roles;
    for (const std::string& word : args.list("columns")) {
        const column_role role = io::role_of(word);
        const bool skipped =
            io::lower_case(word) == "skip" || word == "-" || word == "_" || word.empty();
        if (!skipped && (role < column_role::source || role > column_role::time ||
                         std::ranges::count(roles, role) != 0))
            args.refuse("columns", "source, target, weight and time at most once each, and skip");
        roles.push_back(role);
    }
    if (args.has("columns") && (std::ranges::count(roles, column_role::source) == 0 ||
                                std::ranges::count(roles, column_role::target) == 0))
        args.refuse("columns", "a list with source and target");
    return roles;
}

std::string read_format(const arguments& args)
{
    std::map<std::string, std::string> formats;
    for (const char* name :
         {"edges", "gml", "graphml", "gexf", "json", "dot", "pajek", "metis", "mtx"})
        formats[name] = name;
    return args.choice<std::string>("format", formats, "");
}

} // namespace

option_group reading_options()
{
    return {
        "Reading",
        {{"columns", "LIST",
          "an edge list's columns in order, from source, target, weight, time and skip"},
         {"header", "", "the first row is a header"},
         {"no-header", "", "the first row is data"},
         {"comments", "", "a line such as #a,#b is a comment"},
         {"no-comments", "", "a line such as #a,#b is a row"},
         {"decimal-comma", "", "1,234 is a little over one"},
         {"no-decimal-comma", "", "1.234 is a little over one"},
         {"weight", "NAME", "the column or edge attribute that holds the weights"},
         {"unweighted", "", "ignore the weights"},
         {"format", "NAME",
          "of the graph, if its extension does not say: edges, gml, graphml, gexf, json, dot, "
          "pajek, metis or mtx"},
         {"id-attribute", "NAME", "know a graph file's vertices by this attribute, such as label"},
         {"id-column", "NAME", "the column of ids in a table of vertices, if it is not plain"},
         {"day-first", "", "3/4/2021 is in April"},
         {"month-first", "", "3/4/2021 is in March"},
         {"encoding", "NAME", "of text without a byte-order mark (default UTF-8)"}}};
}

option_group feature_options()
{
    return {"Features",
            {{"features", "FILE",
              "a table of ids and features, JSON from ids to lists, or a matrix (.mtx, .npy) with "
              "a row for each vertex; may be given several times",
              file_use::read, true},
             {"feature-attributes", "LIST",
              "take the features from these attributes of the graph's vertices"},
             {"feature-columns", "LIST", "use only these columns of the table"},
             {"ignore-columns", "LIST", "use all but these"},
             {"categorical", "LIST", "the numbers in these columns are codes, not amounts"},
             {"text", "LIST", "split these columns into words, even if their texts repeat"},
             {"long", "", "a row of the table is an id, one feature and perhaps its value"},
             {"first-id", "0|1", "the id of a matrix's first row"}}};
}

option_group label_options()
{
    return {"Labels",
            {{"labels", "FILE", "a table of ids and their communities", file_use::read},
             {"label-column", "NAME", "its column of communities, by name or number"},
             {"label-attribute", "NAME",
              "take the labels from this attribute of the graph's vertices"}}};
}

option_group truth_options()
{
    return {
        "Truth",
        {{"truth", "FILE", "a table of ids and their true communities", file_use::read},
         {"truth-column", "NAME", "its column of communities, by name or number"},
         {"truth-attribute", "NAME", "take the truth from this attribute of the graph's vertices"},
         {"largest-component", "", "use only the vertices of the graph's largest component"}}};
}

io::read_options read_reading_options(const session& run)
{
    const arguments& args = run.args();
    args.at_most_one_of({"weight", "unweighted"});
    args.at_most_one_of({"labels", "label-attribute"});
    args.at_most_one_of({"truth", "truth-attribute"});
    args.at_most_one_of({"features", "feature-attributes"});
    args.needs("feature-columns", "features");
    args.needs("ignore-columns", "features");
    args.needs("truth-column", "truth");
    io::read_options options{.header = args.yes_or_no("header"),
                             .comments = args.yes_or_no("comments"),
                             .decimal_comma = args.yes_or_no("decimal-comma"),
                             .columns = read_column_roles(args),
                             .weight = args.text("weight"),
                             .unweighted = args.has("unweighted"),
                             .id_attribute = args.text("id-attribute"),
                             .format = read_format(args),
                             .encoding = args.text("encoding", "UTF-8"),
                             .threads = run.threads(),
                             .id_column = args.text("id-column")};
    args.at_most_one_of({"day-first", "month-first"});
    if (args.has("day-first") || args.has("month-first"))
        options.dates =
            args.has("day-first") ? io::date_order::day_first : io::date_order::month_first;
    if (args.has("first-id"))
        options.first_id = args.choice<unsigned>("first-id", {{"0", 0}, {"1", 1}}, 0);
    return options;
}

} // namespace wcgcn
