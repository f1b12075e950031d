// SPDX-License-Identifier: BSL-1.0

// Label propagation with a unit vector in place of a label, after Javanmard, Montanari and
// Ricci-Tersenghi (2016). A faint majority, which a label would round away, grows with every hop.

#include <bgl_wcgcn/src/graph/sparse.hpp>
#include <bgl_wcgcn/src/modularity/regions.hpp>
#include <bgl_wcgcn/src/numerics/axes.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {
namespace {

// Two communities' directions are random, and in 32 dimensions come this close once in millions.
constexpr std::size_t direction_size = 32;
constexpr float close_cosine = 0.75F;

struct alignment {
    matrix directions;
    float steadiness = 0; ///< The mean cosine between the last two hops; near 0 in a random graph.
    float swinging = 0;   ///< The share of vertices that turned right round in the last hop.
};

std::vector<vertex_id> spaced_linked_vertices(const sparse_matrix& adjacency)
{
    std::vector<vertex_id> linked;
    for (vertex_id v = 0; v < adjacency.rows(); ++v) {
        if (adjacency.row_size(v) != 0)
            linked.push_back(v);
    }
    std::vector<vertex_id> spaced(std::min<std::size_t>(linked.size(), 2000));
    for (std::size_t i = 0; i < spaced.size(); ++i)
        spaced[i] = linked[linked.size() * i / spaced.size()];
    return spaced;
}

bool closes_a_triangle(const sparse_matrix& adjacency, vertex_id u, vertex_id v)
{
    if (adjacency.row_size(u) > adjacency.row_size(v))
        std::swap(u, v);
    return std::ranges::any_of(adjacency.row_indices(u), [&](vertex_id w) {
        return std::ranges::binary_search(adjacency.row_indices(v), w);
    });
}

/// How much of its own direction a vertex gets back from its neighbours, on average: Onsager's
/// term. Without it, each small tree would settle on a direction of its own. `pulls` are the
/// sample's.
float echo(const sparse_matrix& adjacency, const matrix& pulls, std::span<const vertex_id> sample)
{
    double returned = 0;
    double volume = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        double degree = 0;
        double squares = 0;
        for (const double weight : adjacency.row_values(sample[i])) {
            degree += weight;
            squares += weight * weight;
        }
        returned += squares / degree / std::max(0.05F, arma::norm(pulls.unsafe_col(i)));
        volume += degree;
    }
    return static_cast<float>(returned / volume);
}

/// Turns each vertex toward its neighbours and away from the whole graph, until few turn any more.
alignment align(const sparse_matrix& adjacency, random_stream random)
{
    const random_walk walk(adjacency, 0);
    const std::vector<vertex_id> sample = spaced_linked_vertices(adjacency);
    const arma::rowvec degrees(row_sums(adjacency));
    const auto shares = arma::conv_to<matrix>::from(degrees / arma::accu(degrees));

    matrix directions = random_matrix(direction_size, adjacency.rows(), random);
    normalise_columns(directions);
    matrix former;
    former.set_size(direction_size, adjacency.rows());
    float former_factor = 0;
    arma::frowvec cosines(sample.size(), arma::fill::zeros);
    for (int hop = 0; hop < 30 && arma::mean(arma::abs(cosines)) < 0.9F; ++hop) {
        walk.step({.base = former_factor}, directions, former, former);
        directions.swap(former);
        const arma::fvec mean = outer_product(directions, shares);
        // The whole echo is the edge of stability, where a faint structure would not grow.
        former_factor =
            -0.8F * echo(adjacency, select_columns(directions, sample).each_col() - mean, sample);
        normalise_columns(directions, mean);
        cosines = arma::sum(select_columns(directions, sample) % select_columns(former, sample));
    }

    // What is left of the echo alternates, so two hops together have less of it.
    directions += former;
    normalise_columns(directions);
    const auto swinging = std::ranges::count_if(cosines, [](float c) { return c < -close_cosine; });
    return {std::move(directions), arma::mean(cosines),
            static_cast<float>(swinging) / static_cast<float>(sample.size())};
}

/// Grows a region from each vertex that has none, over the neighbours that point its way.
std::vector<community_id> grow_regions(const sparse_matrix& adjacency, const matrix& directions,
                                       float least_cosine)
{
    constexpr community_id taken = none - 1;
    std::vector<community_id> region(adjacency.rows());
    std::vector<community_id> last_tried_by(adjacency.rows(), none);
    std::vector<vertex_id> candidates;
    for (vertex_id first = 0; first < adjacency.rows(); ++first) {
        if (last_tried_by[first] == taken)
            continue;
        arma::fvec::fixed<direction_size> sum(arma::fill::zeros);
        float least = -1;
        candidates = {first};
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (i + 16 < candidates.size()) {
                __builtin_prefetch(directions.colptr(candidates[i + 16]));
                __builtin_prefetch(directions.colptr(candidates[i + 16]) + direction_size / 2);
                __builtin_prefetch(&adjacency.offsets[candidates[i + 16]]);
                __builtin_prefetch(adjacency.row_indices(candidates[i + 8]).data());
            }
            const vertex_id u = candidates[i];
            if (arma::dot(sum, directions.unsafe_col(u)) <= least)
                continue;
            checkpoint(adjacency.row_size(u) * 32);
            region[u] = first;
            last_tried_by[u] = taken;
            sum += directions.unsafe_col(u);
            least = least_cosine * std::sqrt(arma::dot(sum, sum));
            for (const vertex_id v : adjacency.row_indices(u)) {
                if (last_tried_by[v] != taken && std::exchange(last_tried_by[v], first) != first)
                    candidates.push_back(v);
            }
        }
    }
    return region;
}

} // namespace

bool lacks_local_structure(const sparse_matrix& adjacency)
{
    if (adjacency.entries() < std::max<std::size_t>(150'000, 4 * adjacency.rows()))
        return false;
    const std::vector<vertex_id> sample = spaced_linked_vertices(adjacency);
    std::size_t closed = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        const auto neighbours = adjacency.row_indices(sample[i]);
        closed +=
            closes_a_triangle(adjacency, sample[i], neighbours[i % neighbours.size()]) ? 1 : 0;
    }
    return 10 * closed < sample.size();
}

aligned_regions find_regions(const sparse_matrix& adjacency, random_stream random)
{
    const blas_seat seat;
    const auto [directions, steadiness, swinging] = align(adjacency, random);
    // The two sides of a bipartite graph exchange their directions for ever.
    if (swinging > 0.1F || !std::isfinite(steadiness))
        return {.conclusive = false};
    if (steadiness < 0.3F)
        return {};
    return {grow_regions(adjacency, directions, close_cosine * std::sqrt(steadiness))};
}

} // namespace bgl_wcgcn::detail
