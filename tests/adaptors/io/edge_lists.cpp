// SPDX-License-Identifier: BSL-1.0

#include "support.hpp"

#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>

#include <random>

BOOST_AUTO_TEST_SUITE(edge_lists)

using role = io::column_role;

std::string edges_in(const std::string& text, const io::read_options& options = {})
{
    return spelled(io::parse_graph(file_of(text), options));
}

auto refused(const std::string& text, std::string_view words)
{
    return refuses([&] { edges_in(text); }, words);
}

BOOST_AUTO_TEST_CASE(rows_are_arcs_under_the_graph_rules)
{
    BOOST_TEST(edges_in("1 2\n2 1\n1 2\n3 3\n") == "1-2 3");
    BOOST_TEST(edges_in("1 2 0.5\n1 2 1.5\n2 1 1.75\n2 3 0\n") == "1-2:2 3");
}

BOOST_AUTO_TEST_CASE(ids_are_text_and_sort_as_numbers_only_if_all_are)
{
    BOOST_TEST(edges_in("10 9\n007 7\n-1 12345678901\n") == "-1-12345678901 7-007 9-10");
    BOOST_TEST(edges_in("10 9\n9 a\n") == "10-9 9-a");
}

BOOST_AUTO_TEST_CASE(a_header_picks_the_columns)
{
    BOOST_TEST(edges_in("Weight,Id,Target,Type,Source\n2,0,b,Directed,a\n") == "a-b:2");
    BOOST_TEST(edges_in("from\tto\ttime\na\tb\t2020\n") == "a-b");
    BOOST_TEST(edges_in(",source,target\n0,a,b\n1,b,c\n") == "a-b b-c");
    BOOST_TEST(edges_in("# Nodes: 2\n# FromNodeId\tToNodeId\n1\t2\n") == "1-2");
    BOOST_TEST(edges_in("u,v,cost,weight\n1,2,3,4\n", {.weight = "Cost"}) == "1-2:3");
    BOOST_TEST(edges_in("u,v,weight\n1,2,-4\n", {.unweighted = true}) == "1-2");
    BOOST_TEST(edges_in("0,1\n0,1\n5,6\n", {.header = true}) == "0-1 5-6");
}

BOOST_AUTO_TEST_CASE(networkx_attributes_give_the_weight)
{
    BOOST_TEST(edges_in("0 1 {'x': 1, 'weight': 4}\n1 2 {'weight': np.float64(0.5)}\n2 3 {}\n") ==
               "0-1:4 1-2:0.5 2-3");
}

BOOST_AUTO_TEST_CASE(what_is_ambiguous_is_refused_with_the_option_that_settles_it)
{
    BOOST_TEST(refused("20 1 2\n40 2 3\n", "in.txt:1: the third column has no name"));
    BOOST_TEST(refused("1 2 1577836800.5\n", "--columns"));
    BOOST_TEST(edges_in("20 1 2\n40 2 3\n",
                        {.columns = {role::time, role::source, role::target}}) == "1-2 2-3");
    BOOST_TEST(refused("1 2 1 99\n", "the 4 columns have no names"));

    BOOST_TEST(refused("user,friend\nann,bob\n", "pass --header or --no-header"));
    BOOST_TEST(edges_in("user,friend\nann,bob\n", {.header = true}) == "ann-bob");
    for (const char* text : {"gene1,gene2\ngene7,gene9\n", "node1,node2\nnode3,node4\n",
                             "u,v\nv,w\n", "Edges, 2024\n1,2\n"})
        BOOST_TEST(refused(text, "pass --header or --no-header"));
    BOOST_TEST(edges_in("node1,node2,0.5\nnode3,node4,1\n") == "node1-node2:0.5 node3-node4");
    BOOST_TEST(edges_in("ann,bob\nbob,eve\n") == "ann-bob bob-eve");

    BOOST_TEST(refused("1,2\n#a,#b\n", "in.txt:2: '#a,#b' may be a comment or a row"));
    BOOST_TEST(edges_in("1,2\n#a,#b\n", {.comments = true}) == "1-2");
    BOOST_TEST(edges_in("1,2\n#a,#b\n", {.comments = false}) == "#a-#b 1-2");

    BOOST_TEST(refused("u;v;w\n1;2;1,250\n", "--decimal-comma"));
    BOOST_TEST(edges_in("u;v;w\n1;2;1,250\n", {.decimal_comma = true}) == "1-2:1.25");
    BOOST_TEST(refused("u;v;w\n1;2;1.250\n", "--no-decimal-comma"));
    BOOST_TEST(edges_in("u;v;w\n1;2;1.250\n", {.decimal_comma = false}) == "1-2:1.25");
    BOOST_TEST(refused("u;v;w\n1;2;0,5\n2;3;1.250\n", "in.txt:3:"));
}

BOOST_AUTO_TEST_CASE(damage_is_refused_at_its_line)
{
    BOOST_TEST(refused("u,v\n1,2\n3\n4,5\n", "in.txt:3: '3' has 1 cell"));
    BOOST_TEST(refused(",2\n1,2\n", "in.txt:1: the source is empty"));
    BOOST_TEST(refused("u,v,w\n1,2,3\nTotal,,3\n", "in.txt:3: the target is empty"));
    BOOST_TEST(refused("u,v\n1,2\n\"3,4\n", "in.txt:3: a quote is never closed"));
    BOOST_TEST(refused("u,v,w\n1,2,nan\n", "in.txt:2: the weight 'nan'"));
    BOOST_TEST(refused("u,v,w\n1,2,1\n\ufeffU,V,W\n", "in.txt:3: the header is repeated"));
    BOOST_TEST(refused("u,v,w\n1,2,1,5\n2,3,2,5\n", "in.txt:1: 'u,v,w' has 3 cells"));
    BOOST_TEST(refused("1,2.0\n2,3.0\n", "both the ids '2' and '2.0'"));
    BOOST_TEST(refused("1 2\n\xe9 3\n", "in.txt:2: the text is not UTF-8"));
    BOOST_TEST(refused("PK\x03\x04", "is a workbook or zip file"));
}

BOOST_AUTO_TEST_CASE(ids_that_may_be_slips_are_pointed_out)
{
    const auto doubts = [](const std::string& row) {
        return io::doubts_about(io::parse_graph(file_of("u,v\n1,2\n3,4\n" + row)).ids);
    };
    for (const char* row : {"Bob,BOB", "A B,A\u00a0B", "Inc,Inc.", "Ａ,A", "1E+00,5", "01,5"})
        BOOST_TEST(doubts(row).at(0).find("look alike") != std::string::npos, row);
    for (const char* row : {"NA,5", "-,-", "about 1,2", "a,b\nc,d\ne,NULL"})
        BOOST_TEST(doubts(row).at(0).find("unlike the other ids") != std::string::npos, row);
    for (const char* row : {"5,6", "a,b\nc,Nan", "90071992547409921,90071992547409922"})
        BOOST_TEST(doubts(row).empty(), row);
}

BOOST_AUTO_TEST_CASE(a_large_list_is_read_alike_by_any_number_of_threads)
{
    const std::vector<std::string> rare{"0", "007", "999999999", "1234567890", "x", "5e"};
    std::minstd_rand random;
    std::vector<std::string> written;
    std::string text = "source\ttarget\n";
    while (text.size() < std::size_t{2200} << 10) {
        written.push_back(random() % 500 == 0 ? rare[random() % rare.size()]
                                              : std::to_string(random() % 300 * 3'000'001));
        text += written.back() + (written.size() % 2 == 0 ? "\n" : "\t");
    }
    text += written.size() % 2 == 0 ? "" : written.emplace_back("x") + '\n';
    for (const unsigned threads : {1, 2}) {
        const io::graph_file graph = io::parse_graph(file_of(text), {.threads = threads});
        std::vector<std::string> read;
        for (const auto& [source, target] : graph.arcs)
            read.insert(read.end(), {graph.ids[source], graph.ids[target]});
        BOOST_TEST((read == written));
    }
    const std::string first_fault = "in.txt:" + std::to_string(written.size() / 2 + 2) + ':';
    BOOST_TEST(refuses([&] { edges_in(text + "1\n2\n", {.threads = 2}); }, first_fault));
}

BOOST_AUTO_TEST_SUITE_END()
