// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_NETWORK_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_NETWORK_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/communities.hpp>
#include <bgl_wcgcn/compact_matrix.hpp>
#include <bgl_wcgcn/explanation.hpp>
#include <bgl_wcgcn/leiden_options.hpp>
#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/progress.hpp>
#include <bgl_wcgcn/result.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <functional>
#include <memory>

namespace wcgcn {

using vertex = std::uint32_t;
using community = std::uint32_t; ///< A position in a list of names.
using seed_list = std::vector<std::pair<vertex, community>>;
using assignment = std::vector<std::optional<community>>; ///< By vertex.
using observer = std::function<void(const bgl_wcgcn::progress&)>;

/// What a partition starts from.
struct request {
    seed_list seeds;

    /// Set if some or all communities are to be found. They are numbered after the seeds' highest.
    std::optional<bgl_wcgcn::communities> wanted{};

    seed_list
        former{}; ///< An earlier run's communities. Any new ones are numbered after these too.
};

/// Both by vertex.
struct decision_values {
    std::vector<double> density;
    std::vector<std::size_t> distance;
};

struct outcome {
    assignment communities;
    bgl_wcgcn::partition_result<vertex, community> details;
};

using model = bgl_wcgcn::community_model<community>;
using explanation = bgl_wcgcn::explanation<vertex, community>;

/// The one community around some vertices, the best member first.
struct expansion {
    std::vector<vertex> members;
    std::vector<double> scores;
    double conductance;
};

/// A BGL graph with its features, and the algorithms on it. Only network.cpp compiles them.
class network {
public:
    /// Takes the arcs and weights out of `file`. `features` has a row a vertex, or no rows.
    network(bgl_wcgcn::io::graph_file& file, bgl_wcgcn::compact_matrix features);

    std::size_t vertices() const;

    /// Calls `visit(source, target)` for each arc that weighs something, loops and repeats too.
    void for_each_arc(const std::function<void(vertex, vertex)>& visit) const;

    /// Whether each vertex is in the largest connected component.
    std::vector<bool> largest_component() const;

    outcome partition(const request& given, std::uint64_t seed,
                      const bgl_wcgcn::partition_options& options, const observer& watch) const;

    std::vector<bgl_wcgcn::suggestion<vertex>> suggest(const seed_list& seeds, std::size_t count,
                                                       std::uint64_t seed,
                                                       const bgl_wcgcn::partition_options& options,
                                                       const observer& watch) const;

    /// Fills in those that have no community, and returns the confidence in each of them.
    std::vector<float> predict(const model& learned, const std::vector<vertex>& newcomers,
                               assignment& communities, const std::vector<float>& confidence,
                               unsigned threads) const;

    std::vector<explanation> explain(const outcome& found, const std::vector<vertex>& asked) const;
    explanation explain(const model& learned, const assignment& communities, vertex v,
                        const std::vector<vertex>& seeds,
                        const std::vector<float>& confidence) const;

    expansion expand(const std::vector<vertex>& seeds, std::optional<std::size_t> size) const;

    bgl_wcgcn::leiden_result leiden(assignment& communities, std::uint64_t seed,
                                    const bgl_wcgcn::leiden_options& options,
                                    const observer& watch) const;

    decision_values decision_graph() const;

    double modularity(const assignment& communities) const;

private:
    struct storage;
    std::shared_ptr<const storage> storage_;
};

} // namespace wcgcn

#endif
