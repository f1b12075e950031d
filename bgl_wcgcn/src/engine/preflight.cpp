// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/src/engine/preflight.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>

#include <algorithm>
#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

void check_count(std::size_t count, const labelling& seeds, std::size_t reached)
{
    const char* subject = "the number of communities";
    const auto value = static_cast<double>(count);
    require(count >= 1, subject, value, "at least 1");
    if (count < seeds.communities)
        refuse(subject, value,
               "at least the " + std::to_string(seeds.communities) + " that are labelled");
    if (const std::size_t most = seeds.communities + reached - seeds.vertices.size(); count > most)
        refuse(subject, value,
               "at most " + std::to_string(most) +
                   ", since each needs a vertex with an edge or features");
}

/// The floats that a method holds at its peak, leaving out whatever is not sure to be needed.
double floats_needed(const snapshot& graph, std::size_t communities,
                     const partition_options& options)
{
    const auto vertices = static_cast<double>(graph.vertices());
    const auto k = static_cast<double>(communities);
    const auto entries = static_cast<double>(graph.adjacency.entries() + graph.features.entries());
    const double inputs =
        graph.has_features() ? static_cast<double>(graph.features.columns()) : vertices;
    switch (options.method) {
    case method::automatic: {
        const double views = graph.has_features() ? std::min(inputs, 64.0) + std::min(2 * k, 128.0)
                                                  : std::min(3 * k, 256.0);
        return 2 * entries + vertices * (views + std::max(std::min(2 * k, 96.0), views / 2)) +
               2 * k * std::min(vertices, 30 * k); // A sample's scores, and their bias.
    }
    case method::autoencoder: {
        const auto width = static_cast<double>(options.autoencoder.width);
        const auto layers = static_cast<double>(options.autoencoder.layers);
        return 4 * entries + vertices * (k + 2 * layers * width) + 4 * layers * width * width +
               (graph.has_features() ? 6 * width * inputs : 0);
    }
    default:
        return 4 * entries + vertices * k +
               static_cast<double>(options.gcn.hidden_units) * (3 * vertices + 4 * inputs + 4 * k);
    }
}

} // namespace

void require_room(const snapshot& graph, std::size_t communities, const partition_options& options)
{
    require_memory(sizeof(float) * floats_needed(graph, communities, options));
}

bool preflight(const snapshot& graph, const task& asked, const partition_options& options)
{
    validate(options);
    std::size_t reached = graph.vertices();
    std::size_t communities = asked.seeds.communities;
    if (asked.wanted) {
        const auto& [count, resolution] = *asked.wanted;
        require(resolution > 0 && std::isfinite(resolution), "resolution", resolution,
                "positive and finite");
        reached -= find_unreached(graph, asked).size();
        if (count)
            check_count(*count, asked.seeds, reached);
        communities = count.value_or(communities);
    } else if (reached != 0) {
        require(communities >= 2, "the number of communities among the seeds",
                static_cast<double>(communities), "at least 2");
    }
    require_room(graph, communities, options);
    return reached != 0;
}

} // namespace bgl_wcgcn::detail
