// SPDX-License-Identifier: BSL-1.0

// Types that offer what the concepts ask for and nothing more.

#include "support/samples.hpp"

#include <forward_list>

namespace archetype {

struct unordered_vertex {
    int hidden = 0;
    bool operator==(const unordered_vertex&) const = default;
};

struct vertex {
    int hidden = 0;
    bool operator==(const vertex&) const = default;
    bool operator<(const vertex& other) const { return hidden < other.hidden; }
};

struct label {
    explicit label(int value) : hidden(value) {}
    auto operator<=>(const label&) const = default;
    int hidden;
};

/// Two triangles and a bridge, on the vertices 10, 20, ... 60.
template <class Vertex, class Direction = boost::undirected_tag>
struct graph {
    using vertex_descriptor = Vertex;
    using edge_descriptor = std::pair<Vertex, Vertex>;
    using directed_category = Direction;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    struct traversal_category : boost::vertex_list_graph_tag, boost::incidence_graph_tag {};
    using vertex_iterator = typename std::forward_list<Vertex>::const_iterator;
    using out_edge_iterator = typename std::forward_list<edge_descriptor>::const_iterator;
    using vertices_size_type = unsigned;
    using degree_size_type = unsigned;

    static Vertex at(int position) { return Vertex{10 + 10 * position}; }

    graph()
    {
        for (int v = 5; v >= 0; --v)
            listed.push_front(at(v));
        for (const auto& [u, v] :
             {std::pair(0, 1), {0, 2}, {1, 2}, {2, 3}, {3, 4}, {3, 5}, {4, 5}}) {
            leaving[at(u)].emplace_front(at(u), at(v));
            leaving[at(v)].emplace_front(at(v), at(u));
        }
    }

    friend auto vertices(const graph& g) { return std::pair(g.listed.begin(), g.listed.end()); }
    friend unsigned num_vertices(const graph&) { return 6; }
    friend Vertex source(const edge_descriptor& edge, const graph&) { return edge.first; }
    friend Vertex target(const edge_descriptor& edge, const graph&) { return edge.second; }
    friend unsigned out_degree(Vertex v, const graph&) { return v == at(2) || v == at(3) ? 3 : 2; }

    friend auto out_edges(Vertex v, const graph& g)
    {
        return std::pair(g.leaving.at(v).begin(), g.leaving.at(v).end());
    }

    std::forward_list<Vertex> listed;
    std::map<Vertex, std::forward_list<edge_descriptor>> leaving;
};

template <class Key, class Value>
struct write_only_map {
    using key_type = Key;
    using value_type = Value;
    using reference = void;
    using category = boost::writable_property_map_tag;

    friend void put(write_only_map map, const Key& key, const Value& value)
    {
        map.written->insert_or_assign(key, value);
    }

    std::map<Key, Value>* written;
};

struct generator {
    generator() = default;
    generator(const generator&) = delete;
    short operator()() { return 4; }
};

struct unordered_graph : graph<vertex> {
    using vertex_descriptor = unordered_vertex;
};

} // namespace archetype

static_assert(wc::network<archetype::graph<archetype::vertex>>);
static_assert(!wc::network<archetype::unordered_graph>);

BOOST_AUTO_TEST_SUITE(archetypes)

using archetype_graphs = std::tuple<archetype::graph<archetype::vertex>, archetype::graph<int>,
                                    archetype::graph<int, boost::directed_tag>>;

BOOST_AUTO_TEST_CASE_TEMPLATE(serve_every_algorithm, Graph, archetype_graphs)
{
    using archetype::label;
    using archetype::write_only_map;
    using vertex = wc::vertex_t<Graph>;
    const Graph g;
    const auto at = Graph::at;
    archetype::generator rng;

    const std::forward_list seeds{std::pair(at(0), label(7)), std::pair(at(5), label(8))};
    std::map<vertex, label> labels;
    const auto result = wc::gcn_partition(g, seeds, write_only_map<vertex, label>{&labels}, rng);
    BOOST_TEST((labels.at(at(1)) == label(7) && labels.at(at(4)) == label(8)));
    BOOST_TEST(result.confidence[at(0)] == 1);
    BOOST_TEST(wc::suggest_labels(g, seeds, 2, rng).size() == 2U);

    std::map<vertex, std::optional<label>> placed(labels.begin(), labels.end());
    const auto community = boost::make_assoc_property_map(placed);
    placed.at(at(4)).reset();
    wc::predict_communities(g, result.model, std::forward_list{at(4)}, community);
    BOOST_CHECK(placed.at(at(4)) == label(8));
    BOOST_CHECK(wc::explain_community(g, result, community, at(2)).runner_up == label(8));
    BOOST_CHECK(wc::explain_community(g, result.model, community, at(3)).runner_up == label(7));
    std::vector<vertex> triangle;
    wc::local_community(g, std::forward_list{at(0)}, std::back_inserter(triangle), {.size = 3});
    BOOST_TEST(std::ranges::is_permutation(triangle, std::array{at(0), at(1), at(2)}));

    std::map<vertex, std::size_t> numbers;
    BOOST_TEST(
        wc::leiden_partition(g, write_only_map<vertex, std::size_t>{&numbers}, rng).communities ==
        2U);
    const auto found = boost::make_assoc_property_map(numbers);
    BOOST_TEST(wc::modularity(g, found) == 5.0 / 14, boost::test_tools::tolerance(1e-9));

    std::vector<vertex> centres;
    wc::select_centres(g, seeds, std::back_inserter(centres), rng);
    BOOST_TEST(centres.size() == 2U);

    std::map<vertex, double> density;
    std::map<vertex, double> importance;
    wc::decision_graph(g, write_only_map<vertex, double>{&density}, found);
    wc::slp_importance(g, write_only_map<vertex, double>{&importance});
    BOOST_CHECK(density == importance);

    BOOST_TEST(wc::slp_similarity(g, at(0), at(1)) == 0.95, boost::test_tools::tolerance(1e-9));
    std::vector<std::pair<vertex, double>> near;
    wc::slp_similarity(g, at(0), std::back_inserter(near));
    BOOST_TEST(near.size() == 5U);
    BOOST_TEST(wc::structural_centrality(g, std::forward_list{at(0), at(5)}) == 1);

    std::map<vertex, label> keys;
    for (int v = 0; v < 6; ++v)
        keys.emplace(at(v), label(v));
    wc::community_tracker<label, label> tracker(rng);
    tracker.label(label(0), label(7));
    tracker.label(label(5), label(8));
    const auto step = tracker.update(g, boost::const_associative_property_map(keys));
    BOOST_CHECK(step.vertices[4].community == label(8));
}

BOOST_AUTO_TEST_CASE(a_number_below_the_count_of_vertices_need_not_be_one)
{
    samples::check_refused([] { wc::slp_similarity(archetype::graph<int>(), 3, 10); },
                           {"3 is not a vertex"});
}

BOOST_AUTO_TEST_CASE(a_prior_keeps_temporary_seeds)
{
    const auto prior = wc::communities{3}.including(samples::seed_list(samples::karate_leaders),
                                                    [](std::size_t) { return 9; });
    static_assert(std::same_as<decltype(prior.seeds), samples::seed_list>);
    std::vector<int> community(34);
    wc::gcn_partition(samples::karate(), prior, community.data(), std::mt19937(1));
    BOOST_TEST((community.front() == 0 && community.back() == 1));
}

BOOST_AUTO_TEST_SUITE_END()
