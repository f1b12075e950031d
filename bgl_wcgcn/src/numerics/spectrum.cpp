// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/sample.hpp>
#include <bgl_wcgcn/src/numerics/random_walk.hpp>
#include <bgl_wcgcn/src/numerics/spectral_edge.hpp>
#include <bgl_wcgcn/src/numerics/spectrum.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <cmath>

namespace bgl_wcgcn::detail {
namespace {

/// Applies the Chebyshev polynomial of sign P that stays small from -1 up to `cut`, scaled to be 1
/// at `top` (Zhou and Saad 2007). It gains as much as many more plain steps would.
void amplify_above(float cut, float top, float sign, std::size_t degree, const random_walk& walk,
                   matrix& vectors, matrix& former)
{
    const float radius = (cut + 1) / 2;
    const float centre = (cut - 1) / 2;
    const float first = radius / (top - centre);
    float scale = first;
    walk.step({.neighbours = sign * scale / radius, .self = -centre * scale / radius}, vectors,
              vectors, former);
    vectors.swap(former);
    for (std::size_t i = 1; i < degree; ++i) {
        const float next = 1 / (2 / first - scale);
        const float factor = 2 * next / radius;
        walk.step({.neighbours = sign * factor, .self = -centre * factor, .base = -scale * next},
                  vectors, former, former);
        vectors.swap(former);
        scale = next;
    }
}

/// Noise, which up to half of the rows add to a guess. It makes up for one that is 0, or repeats
/// another.
matrix starting_vectors(std::size_t width, std::size_t vertices, const matrix& guess,
                        random_stream random)
{
    constexpr float lead = 20;
    const std::size_t guessed = std::min<std::size_t>(guess.n_rows, width / 2);
    const arma::fvec squares = outer_product(guess, guess).diag();
    const arma::fvec boost = lead / arma::sqrt(squares / static_cast<float>(vertices) + 1e-30F);
    // The first eigenvector is nearly constant, and would take longer than any that are guessed.
    const float of_first = lead * std::min(1.0F, static_cast<float>(guessed));

    matrix vectors = random_matrix(width, vertices, random);
    for_each_index(guess.n_cols, guess.n_elem * 8, [&](std::size_t v) {
        for (std::size_t row = 0; row < guessed; ++row)
            vectors.at(row, v) += boost[row] * guess.at(row, v);
        vectors.at(width - 1, v) += of_first;
    });
    return vectors;
}

} // namespace

walk_spectrum extreme_spectrum(const sparse_matrix& adjacency, const spectrum_request& request,
                               const std::vector<bool>& ignored, random_stream random,
                               const matrix& guess)
{
    auto [count, sign, hasty] = request;
    const auto takes_part = [&](vertex_id v) {
        return adjacency.row_size(v) != 0 && (ignored.empty() || !ignored[v]);
    };
    const std::vector<vertex_id> active = vertices_where(adjacency.rows(), takes_part);
    if (active.empty())
        return {{{}, matrix(0, adjacency.rows())}};
    double entries = 0;
    for (const vertex_id v : active)
        entries += static_cast<double>(adjacency.row_size(v));
    // The slack keeps dangling trees and small components from taking the leading eigenvectors.
    const double slack = 0.35 * entries / static_cast<double>(active.size());
    const random_walk walk(adjacency, slack);

    // P is symmetric once each vertex is scaled by the root of its degree.
    std::vector<float> root(adjacency.rows());
    std::vector<float> inverse_root(adjacency.rows());
    for_each_index(active.size(), active.size() * 32, [&](std::size_t i) {
        const vertex_id v = active[i];
        inverse_root[v] = std::sqrt(walk.inverse_degrees()[v]);
        root[v] = 1 / inverse_root[v];
    });

    walk_spectrum spectrum{.slack = slack, .chance = spectral_edge(adjacency, slack, active)};
    // Spare vectors speed up the last wanted ones, and fill the vector registers. In a large graph
    // any more than those cost more than they save.
    constexpr std::size_t lanes = 8;
    const std::size_t spare = entries > 2e5 ? 0 : 1 + count / lanes;
    const std::size_t width = std::min(active.size(), (count + spare + lanes - 1) / lanes * lanes);
    matrix vectors = starting_vectors(width, adjacency.rows(), guess, random);
    matrix stepped;
    scale_columns(vectors, inverse_root);
    // The Rayleigh quotient of a constant vector, which the first eigenvalue is at least.
    const auto of_constant = static_cast<float>(
        1 - slack * static_cast<double>(active.size()) /
                std::transform_reduce(root.begin(), root.end(), root.begin(), 0.0));
    float cut = 0;
    float top = 1;
    std::size_t degree = 2;
    // A path or a mesh would take any number of steps; a small one may have many.
    constexpr double fewest_steps = 45;
    const double affordable = hasty ? 0 : 1e9 / entries / static_cast<double>(width);
    const auto budget = static_cast<std::size_t>(std::clamp(affordable, fewest_steps, 3000.0));
    for (std::size_t spent = 0; spent < budget; spent += degree + 1) {
        amplify_above(cut, top, sign, degree, walk, vectors, stepped);

        // Rayleigh-Ritz.
        walk.step(vectors, stepped);
        scale_columns(vectors, root);
        scale_columns(stepped, root);
        const matrix white = whitening(outer_product(vectors, vectors));
        auto [values, turn] =
            leading_axes(sign * white * outer_product(vectors, stepped) * white.t(), width);
        multiply(turn * white, vectors, stepped);
        vectors.swap(stepped);
        scale_columns(vectors, inverse_root);

        const arma::fvec former = std::exchange(spectrum.axes.values, values);
        if (values.size() < 2)
            break;
        top = std::max(values.front(), 0.01F);
        cut = std::clamp(values.back(), 0.0F, top - 1e-5F);
        const std::size_t leading = std::min<std::size_t>((count + 1) / 2, values.size());
        const bool has_converged =
            spent > 0 &&
            arma::abs(values.head(leading) - former.head(leading)).max() < 0.015F * (top - cut);
        // Costly steps go on only while some eigenvalues stand out and others do not.
        const bool is_one_sided = top < spectrum.chance || cut > spectrum.chance;
        if (has_converged || (is_one_sided && 2 * (spent + degree) > budget &&
                              static_cast<double>(spent) > affordable))
            break;
        // As high as leaves the last vector a few digits beside the first, whose eigenvalue the
        // early Ritz values of a large graph fall far short of.
        const float span = std::max(top, sign * of_constant) - cut;
        degree = static_cast<std::size_t>(
            std::clamp(2.5F / std::sqrt(span), 5.0F, static_cast<float>(budget) / 6));
    }

    count = std::min<std::size_t>(count, arma::accu(spectrum.axes.values > 1e-3F));
    spectrum.axes.values.resize(count);
    stepped.reset();
    spectrum.axes.rows = select_rows(vectors, 0, count);
    return spectrum;
}

} // namespace bgl_wcgcn::detail
