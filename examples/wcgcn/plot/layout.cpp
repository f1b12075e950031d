// SPDX-License-Identifier: BSL-1.0

// BGL's Fruchterman-Reingold layout, with forces chosen to show communities. Unseen hubs, one for
// each group and one for all, draw the groups together and keep loose pieces in the picture.

#include "plot/layout.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/fruchterman_reingold.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace wcgcn::plot {
namespace {

// Each step moves a vertex by the force on it, so its springs together must stay below 1.
constexpr double link_stiffness = 0.6;
constexpr double crossing_share = 0.35; // Of that, for a link between groups.
constexpr double group_stiffness = 0.07;
constexpr double whole_stiffness = 0.05;
constexpr double repulsion = 0.04; // Leaves neighbours about one unit apart.
constexpr double near = 1.5;
constexpr std::size_t far_samples = 48;
constexpr std::size_t layout_steps = 300;

/// BGL's square, without the overflow-proof `hypot` that would take most of the time.
struct plane : boost::square_topology<> {
    using square_topology::square_topology;

    double norm(point_difference_type d) const { return std::sqrt(dot(d, d)); }
    double distance(point_type a, point_type b) const { return norm(difference(a, b)); }
};

using places = std::vector<plane::point_type>;

struct spring {
    double stiffness = 0;
};

using spring_graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, spring>;

spring_graph make_springs(const std::vector<std::size_t>& group, const std::vector<link>& links)
{
    const std::size_t count = group.size();
    const std::size_t whole = count + std::ranges::max(group) + 1;
    std::vector<double> degree(count);
    for (const auto& [from, to, weight] : links) {
        degree[from] += weight;
        degree[to] += weight;
    }
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    std::vector<spring> springs;
    const auto tie = [&](std::size_t from, std::size_t to, double stiffness) {
        ends.emplace_back(from, to);
        springs.push_back({stiffness});
    };
    for (const auto& [from, to, weight] : links)
        tie(from, to,
            link_stiffness * weight / std::sqrt(degree[from] * degree[to]) *
                (group[from] == group[to] ? 1 : crossing_share));
    for (std::size_t v = 0; v < count; ++v) {
        tie(v, count + group[v], group_stiffness);
        tie(v, whole, whole_stiffness);
    }
    return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), springs.begin(),
            whole + 1};
}

/// The pairs that repel in a step: all near ones, and for each vertex a sample of the far ones.
struct repelling_pairs {
    const plane& space;
    const places& at;
    std::size_t count;
    std::minstd_rand rng{};

    std::size_t samples() const { return count <= 8 * far_samples ? count - 1 : far_samples; }

    template <class Repel>
    void operator()(const spring_graph&, Repel repel)
    {
        std::vector<std::size_t> by_x(count);
        std::iota(by_x.begin(), by_x.end(), 0);
        std::ranges::stable_sort(by_x, {}, [&](std::size_t v) { return at[v][0]; });
        for (auto u = by_x.begin(); u != by_x.end(); ++u) {
            for (auto v = u + 1; v != by_x.end() && at[*v][0] < at[*u][0] + near; ++v) {
                if (space.distance(at[*u], at[*v]) < near) {
                    repel(*u, *v);
                    repel(*v, *u);
                }
            }
        }
        // Even strides through that order vary far less than independent draws.
        const std::size_t offset = samples() == count - 1 ? 0 : rng() % (count / samples());
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t sample = 0; sample < samples(); ++sample) {
                const std::size_t v =
                    by_x[(i + 1 + offset + sample * (count - 1) / samples()) % count];
                if (space.distance(at[by_x[i]], at[v]) >= near)
                    repel(by_x[i], v);
            }
        }
    }
};

/// Turns the longest axis level, and stretches the whole over the rectangle without much
/// distortion.
std::vector<point> fitted(const places& at, point size)
{
    point mean;
    for (const auto& p : at)
        mean = {mean.x + p[0] / static_cast<double>(at.size()),
                mean.y + p[1] / static_cast<double>(at.size())};
    double along = 0;
    double across = 0;
    for (const auto& p : at) {
        along += std::pow(p[0] - mean.x, 2) - std::pow(p[1] - mean.y, 2);
        across += 2 * (p[0] - mean.x) * (p[1] - mean.y);
    }
    const double turn = std::atan2(across, along) / 2;
    std::vector<point> result;
    for (const auto& p : at)
        result.push_back({p[0] * std::cos(turn) + p[1] * std::sin(turn),
                          p[1] * std::cos(turn) - p[0] * std::sin(turn)});

    const auto [left, right] = std::ranges::minmax(result, {}, &point::x);
    const auto [top, bottom] = std::ranges::minmax(result, {}, &point::y);
    const point fill{size.x / (right.x - left.x + 1e-6), size.y / (bottom.y - top.y + 1e-6)};
    const point scale{std::min(fill.x, 1.4 * fill.y), std::min(fill.y, 1.4 * fill.x)};
    for (point& p : result)
        p = {size.x / 2 + scale.x * (p.x - (left.x + right.x) / 2),
             size.y / 2 + scale.y * (p.y - (top.y + bottom.y) / 2)};
    return result;
}

} // namespace

std::vector<point> lay_out(const std::vector<std::size_t>& group, const std::vector<link>& links,
                           point size)
{
    const std::size_t count = group.size();
    if (count < 2)
        return std::vector(count, point{size.x / 2, size.y / 2});
    const spring_graph springs = make_springs(group, links);
    const double reach = std::sqrt(static_cast<double>(count));
    const plane space(2 * reach);

    // Groups start in one piece, since parts that start apart seldom pass through the others.
    places at(num_vertices(springs));
    for (auto& p : at)
        p = space.move_position_toward(space.center(), 0.2, space.random_point());
    for (std::size_t v = 0; v < count; ++v)
        at[v] = space.move_position_toward(at[count + group[v]], 0.2, at[v]);

    const repelling_pairs pairs{space, at, count};
    const double stands_for = static_cast<double>(count - 1) / static_cast<double>(pairs.samples());
    std::vector<plane::point_difference_type> moves(at.size());
    boost::fruchterman_reingold_force_directed_layout(
        springs, at.data(), space,
        [](auto edge, double, double d, const spring_graph& g) { return g[edge].stiffness * d; },
        [&](std::size_t, std::size_t, double, double d, const spring_graph&) {
            return repulsion * (d < near ? 1 / d + (near - d) / (d * d) / 2 : stands_for / d);
        },
        pairs,
        [step = std::size_t{0}, reach]() mutable {
            const double done = static_cast<double>(++step) / layout_steps;
            return done > 1 ? 0 : reach / 4 * std::pow(0.04 / reach, done);
        },
        moves.data());
    at.resize(count);
    return fitted(at, size);
}

} // namespace wcgcn::plot
