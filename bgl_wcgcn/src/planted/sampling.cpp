// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/src/planted/sampling.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bgl_wcgcn::detail {
namespace {

/// Draws the ends of edges, each in constant time.
class edge_sampler {
public:
    edge_sampler(const membership_lists& members, std::span<const leaning> leanings,
                 const planted_options& options)
        : members_(members), leanings_(leanings), mixing_(options.mixing),
          exponent_(1 / (1 - options.degree_skew))
    {
        for (community_id community = 0; community < members.size(); ++community) {
            first_seat_.push_back(seats_.size());
            seats_.insert(seats_.end(), members[community].size(), community);
        }
    }

    std::pair<vertex_id, vertex_id> operator()(random_stream& random) const
    {
        const community_id own = seats_[random.below(seats_.size())];
        const vertex_id u = member_of(own, random);
        if (random.uniform() < mixing_ && members_[own].size() < seats_.size())
            return {u, member_of(other_than(own, random), random)};
        const vertex_id v = member_of(own, random);
        if (!leanings_.empty()) {
            for (const vertex_id end : {u, v})
                if (random.uniform() < leanings_[end].share)
                    return {end, member_of(leanings_[end].toward, random)};
        }
        return {u, v};
    }

private:
    vertex_id member_of(community_id community, random_stream& random) const
    {
        const auto& list = members_[community];
        const double place =
            exponent_ == 1 ? random.uniform() : std::pow(random.uniform(), exponent_);
        return list[static_cast<std::size_t>(place * static_cast<double>(list.size()))];
    }

    community_id other_than(community_id own, random_stream& random) const
    {
        const std::size_t seat = random.below(seats_.size() - members_[own].size());
        return seats_[seat < first_seat_[own] ? seat : seat + members_[own].size()];
    }

    const membership_lists& members_;
    std::span<const leaning> leanings_;
    double mixing_;
    double exponent_;
    std::vector<community_id> seats_; // One for each member, so that draws follow the sizes.
    std::vector<std::size_t> first_seat_;
};

sparse_matrix sample_edges(const edge_sampler& sample, std::size_t vertices, double mean_degree,
                           random_stream random)
{
    const auto edges = static_cast<std::size_t>(mean_degree * static_cast<double>(vertices) / 2);
    // The edges are drawn twice, to count and to fill, rather than held in a list of their own.
    sparse_matrix arcs{.columns = vertices};
    arcs.offsets.assign(vertices + 1, 0);
    random_stream rehearsal = random;
    for (std::size_t edge = 0; edge < edges; ++edge)
        ++arcs.offsets[sample(rehearsal).first];
    std::partial_sum(arcs.offsets.begin(), arcs.offsets.end(), arcs.offsets.begin());
    arcs.indices.resize(edges);
    arcs.values.assign(edges, 1);
    for (std::size_t edge = 0; edge < edges; ++edge) {
        const auto [u, v] = sample(random);
        arcs.indices[--arcs.offsets[u]] = v;
    }
    return simple_undirected(std::move(arcs), false);
}

void append_words(sparse_matrix& features, community_id community, const planted_options& options,
                  random_stream& random)
{
    const std::size_t columns = options.feature_columns;
    const std::size_t topic_size = std::max<std::size_t>(1, columns / options.sizes.size());
    std::vector<std::uint32_t> words(options.words_per_vertex);
    for (std::uint32_t& word : words)
        word = static_cast<std::uint32_t>(
            random.uniform() < options.signal
                ? (community * topic_size + random.below(topic_size)) % columns
                : random.below(columns));
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    for (const std::uint32_t word : words)
        features.append(word, 1);
}

/// Of mean 0 and variance 1, and close to normal: the sum of a word's four quarters.
double bell_shaped(std::uint64_t word)
{
    const std::uint64_t sum =
        (word & 0xffff) + (word >> 16 & 0xffff) + (word >> 32 & 0xffff) + (word >> 48);
    return ((static_cast<double>(sum) + 2.5) / 0x1p16 - 2) * std::sqrt(3.0);
}

void append_dense(sparse_matrix& features, random_stream mean, double signal, random_stream& random)
{
    for (std::uint32_t column = 0; column < features.columns; ++column)
        features.append(column, static_cast<float>(signal * bell_shaped(mean.next()) +
                                                   (1 - signal) * bell_shaped(random.next())));
}

sparse_matrix sample_features(std::span<const community_id> communities,
                              const planted_options& options, random_stream topics,
                              random_stream random)
{
    const bool words = options.features == planted_features::words;
    const bool dense = options.features == planted_features::dense;
    sparse_matrix features{.columns = words || dense ? options.feature_columns : 0};
    features.indices.reserve(communities.size() *
                             (words ? options.words_per_vertex : features.columns));
    features.values.reserve(features.indices.capacity());
    for (const community_id community : communities) {
        if (words)
            append_words(features, community, options, random);
        if (dense)
            append_dense(features, topics.fork(community), options.signal, random);
        features.end_row();
    }
    return features;
}

} // namespace

void check_planted_options(const planted_options& options)
{
    const auto within_unit = [](double value) { return value >= 0 && value <= 1; };
    double vertices = 0;
    for (const std::size_t size : options.sizes) {
        require(size > 0, "the size of a community", 0, "at least 1");
        vertices += static_cast<double>(size);
    }
    require(vertices > 0 && vertices < none, "the number of vertices", vertices,
            "from 1 to 4,294,967,294");
    require(options.mean_degree >= 0 && options.mean_degree <= vertices, "the mean degree",
            options.mean_degree, "from 0 to the number of vertices");
    require(within_unit(options.mixing), "the mixing", options.mixing, "from 0 to 1");
    require(options.degree_skew >= 0 && options.degree_skew < 1, "the degree skew",
            options.degree_skew, "from 0 to below 1");
    require(within_unit(options.signal), "the signal", options.signal, "from 0 to 1");
    require(options.feature_columns > 0 && options.feature_columns < none,
            "the number of feature columns", static_cast<double>(options.feature_columns),
            "from 1 to 4,294,967,294");
    require(options.words_per_vertex < none, "the number of words a vertex",
            static_cast<double>(options.words_per_vertex), "below 4,294,967,295");
}

membership_lists deal_vertices(std::span<const std::size_t> sizes, random_stream random)
{
    std::vector<vertex_id> deck(std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}));
    std::iota(deck.begin(), deck.end(), 0);
    random.shuffle(deck);
    membership_lists members;
    const vertex_id* next = deck.data();
    for (const std::size_t size : sizes) {
        members.emplace_back(next, next + size);
        next += size;
    }
    return members;
}

planted_graph sample_graph(const membership_lists& members, std::span<const leaning> leanings,
                           const planted_options& options, random_stream topics,
                           random_stream random)
{
    planted_graph graph;
    for (const auto& list : members)
        graph.community.resize(graph.vertices() + list.size());
    for (community_id community = 0; community < members.size(); ++community)
        for (const vertex_id v : members[community])
            graph.community[v] = community;
    graph.adjacency = sample_edges({members, leanings, options}, graph.vertices(),
                                   options.mean_degree, random.fork(0));
    graph.features = sample_features(graph.community, options, topics, random.fork(1));
    return graph;
}

} // namespace bgl_wcgcn::detail
