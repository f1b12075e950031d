// SPDX-License-Identifier: BSL-1.0

#include "support.hpp"

#include <bgl_wcgcn/adaptors/io/storage.hpp>
#include <bgl_wcgcn/bgl_wcgcn.hpp>
#include <bgl_wcgcn/planted_graph.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <random>

BOOST_AUTO_TEST_SUITE(storage)

namespace {

namespace wc = bgl_wcgcn;

struct account {
    std::string bank;
    int number = 0;
    auto operator<=>(const account&) const = default;

    template <class Archive>
    void serialize(Archive& stored, unsigned)
    {
        stored & bank & number;
    }
};

enum class side { left, right };
using follower = wc::community_tracker<account, side>;
using plain_graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

/// Two cliques with a bridge. Each day the first takes a vertex from the second.
plain_graph cliques_on(std::size_t day)
{
    plain_graph g;
    for (std::size_t v = 0; v < 20; ++v) {
        for (std::size_t u = v < 8 + day ? 0 : 8 + day; u < v; ++u)
            add_edge(u, v, g);
    }
    add_edge(1, 18, g);
    return g;
}

follower::step_type live(follower& tracker, std::size_t day)
{
    std::vector<account> keys;
    for (int v = 0; v < 20; ++v)
        keys.push_back({v % 2 == 0 ? "even" : "odd", v});
    return tracker.update(cliques_on(day), keys.data());
}

follower after_two_days(wc::method method = wc::method::automatic)
{
    follower tracker(std::mt19937(1),
                     {.partition = {.method = method, .autoencoder = {.width = 4}}});
    tracker.label({"even", 0}, side::left);
    tracker.label({"odd", 19}, side::right);
    live(tracker, 0);
    live(tracker, 1);
    return tracker;
}

template <class Stored>
io::input_file saved(const Stored& value)
{
    const auto path = std::filesystem::temp_directory_path() /
                      ("wcgcn-storage-" + std::to_string(std::random_device()()));
    io::save(path, value);
    io::input_file file = io::read_binary_file(path);
    std::filesystem::remove(path);
    return file;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_tracker_goes_on_as_if_unbroken)
{
    for (const auto method : {wc::method::automatic, wc::method::autoencoder}) {
        follower unbroken = after_two_days(method);
        auto resumed = io::load<follower>(saved(unbroken));
        for (const std::size_t day : {2, 3})
            BOOST_CHECK(live(resumed, day) == live(unbroken, day));
        BOOST_CHECK(saved(resumed).bytes == saved(unbroken).bytes);
    }
}

BOOST_AUTO_TEST_CASE(a_model_gives_the_same_answers)
{
    const auto drawn =
        wc::plant_graph({.sizes = {60, 60}, .features = wc::planted_features::words});
    const auto edges = drawn.edges();
    const plain_graph g(edges.begin(), edges.end(), drawn.vertices());
    const auto net = wc::attributed(g).features(wc::vertex_per_row(drawn.features));
    std::vector<int> community(drawn.vertices());
    const auto model =
        wc::gcn_partition(net, wc::communities{2}, community.data(), std::mt19937(1)).model;
    const auto loaded = io::load<wc::community_model<int>>(saved(model));
    BOOST_TEST(wc::predict_communities(net, loaded, community.data()) ==
               wc::predict_communities(net, model, community.data()));
}

BOOST_AUTO_TEST_CASE(a_file_that_is_not_whole_or_not_ours_is_refused)
{
    const io::input_file whole = saved(after_two_days());
    const auto loading = [](std::string bytes) {
        return [=] { io::load<follower>(io::input_file{"state", bytes}); };
    };
    for (std::size_t at = 0; at < whole.bytes.size(); ++at) {
        std::string altered = whole.bytes;
        altered[at] ^= 4;
        BOOST_TEST(refuses(loading(altered), "state: "));
        BOOST_TEST(refuses(loading(whole.bytes.substr(0, at)), "state: "));
    }
    std::string newer = whole.bytes;
    newer[newer.find("bgl_wcgcn") + 9] = 2;
    BOOST_TEST(refuses(loading(newer), "use a newer release"));
    BOOST_TEST(refuses([&] { io::load<wc::community_model<int>>(whole); }, "holds a 'tracker'"));
    BOOST_TEST(refuses([&] { io::load<wc::community_tracker<int>>(whole); }, "cannot be loaded"));
}

BOOST_AUTO_TEST_CASE(version_1_opens)
{
    const std::filesystem::path folder = sample_path("../../../stored");
    auto tracker = io::load<follower>(folder / "1.tracker");
    const auto step = live(tracker, 1);
    for (std::size_t v = 0; v < 20; ++v)
        BOOST_CHECK(step.vertices[v].community == (v < 9 ? side::left : side::right));
    BOOST_TEST(io::load<wc::community_model<std::string>>(folder / "1.model").labels() ==
               std::vector<std::string>({"0", "1", "2"}));
}

BOOST_AUTO_TEST_SUITE_END()
