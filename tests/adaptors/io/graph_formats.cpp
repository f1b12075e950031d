// SPDX-License-Identifier: BSL-1.0

#include "support.hpp"

#include <bgl_wcgcn/adaptors/io/fill_graph.hpp>

#include <boost/graph/adjacency_list.hpp>

BOOST_AUTO_TEST_SUITE(graph_formats)

BOOST_AUTO_TEST_CASE(every_sample_holds_the_same_graph)
{
    for (const std::string format :
         {"edges", "gml", "graphml", "dot", "pajek", "metis", "mtx", "gexf", "json"}) {
        const std::string path = sample_path("graph." + format);
        BOOST_TEST(spelled(io::read_graph(path)) == "1-2 2-3:2.5 3-4 5", format);
        BOOST_TEST(spelled(io::read_graph(path, {.unweighted = true})) == "1-2 2-3 3-4 5", format);
        BOOST_TEST(io::read_graph(path).count_edges() == 3U, format);
    }
}

BOOST_AUTO_TEST_CASE(an_attribute_can_serve_as_the_id)
{
    for (const std::string format : {"gml", "graphml", "dot", "pajek", "gexf", "json"}) {
        const auto graph =
            io::read_graph(sample_path("graph." + format), {.id_attribute = "Label"});
        BOOST_TEST(spelled(graph) == "A & B-Zoë Zoë-c:2.5 c-d e", format);
    }
}

BOOST_AUTO_TEST_CASE(labels_that_are_other_vertices_ids_are_ambiguous)
{
    const auto as_networkx_writes = file_of(
        R"(graph [ node [ id 0 label "1" ] node [ id 1 label "2" ] edge [ source 0 target 1 ] ])",
        "in.gml");
    BOOST_TEST(refuses([&] { io::parse_graph(as_networkx_writes); }, "pass --id-attribute label"));
    BOOST_TEST(spelled(io::parse_graph(as_networkx_writes, {.id_attribute = "label"})) == "1-2");
    BOOST_TEST(spelled(io::parse_graph(as_networkx_writes, {.id_attribute = "id"})) == "0-1");
}

BOOST_AUTO_TEST_CASE(blank_lines_of_metis_are_vertices)
{
    BOOST_TEST(spelled(io::parse_graph(file_of("4 1\n\n3\n2\n\n\n", "in.graph"))) == "2-3 1 4");
}

BOOST_AUTO_TEST_CASE(damage_is_refused_at_its_line)
{
    const auto refused = [](const std::string& text, const std::string& message) {
        const std::string name = message.substr(0, message.find(':'));
        return refuses([&] { io::parse_graph(file_of(text, name)); }, message);
    };
    BOOST_TEST(refused("graph [\nnode [ id 1 ]\n", "a.gml:1: the list that opens here is never"));
    BOOST_TEST(refused("graph [ node [ id 1 ]\nnode [ id 1 ] ]", "a.gml:2: the vertex '1' is"));
    BOOST_TEST(refused("graph [ node [ id 1 ]\nedge [ source 1 target 2 ] ]",
                       "a.gml:2: an edge ends at '2', which is not declared"));
    BOOST_TEST(refused("<graphml>\n<graph>\n</graphml>", "a.graphml:3: not well-formed XML"));
    BOOST_TEST(refused("<graphml><graph>\n<hyperedge/></graph></graphml>", "a.graphml:2: hyper"));
    BOOST_TEST(refused("graph {\na -- b [weight=-1] }", "a.gv:2: the weight '-1' is negative"));
    BOOST_TEST(refused("graph {\na -> b }", "a.gv:2: expected a name, not '->'"));
    BOOST_TEST(refused("*Vertices 2\n*Edges\n1 3\n", "a.net:3: expected a vertex from 1 to 2"));
    BOOST_TEST(refused("3 2\n2\n1\n\n", "a.graph:1: the header promises 3 vertices and 4 edge"));
    BOOST_TEST(refused("%%MatrixMarket matrix coordinate pattern general\n2 3 0\n",
                       "a.mtx: has 2 rows and 3 columns"));
    BOOST_TEST(refused("<gexf/>", "a.gexf: has no vertices"));
}

BOOST_AUTO_TEST_CASE(a_file_fills_a_bgl_graph)
{
    const std::string path = sample_path("graph.gml");

    using graph =
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                              boost::property<boost::edge_weight_t, float>>;
    const io::graph_file file = io::read_graph(path);
    graph g;
    const auto added = io::fill_graph(file, g); // added[i] has the id file.ids[i].

    BOOST_TEST(num_vertices(g) == 5U);
    BOOST_TEST(num_edges(g) == 3U);
    BOOST_TEST(get(boost::edge_weight, g, edge(added[1], added[2], g).first) == 2.5F);
}

BOOST_AUTO_TEST_SUITE_END()
