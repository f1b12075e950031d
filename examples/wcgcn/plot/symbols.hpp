// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_SYMBOLS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_SYMBOLS_HPP

#include "plot/markup.hpp"

namespace wcgcn::plot {

/// Which colour and shape a community has; nothing for a vertex without one.
///
/// Only eight colours can be told apart by every reader, so the ninth community changes shape.
using style = std::optional<std::size_t>;

inline constexpr std::size_t colours = 8;

/// From white, at a `strength` of 0, through the full colour at 1, to black at 2.
std::string colour(style of, double strength = 1);

/// How a vertex or a community is drawn.
struct symbol {
    plot::style style{};
    double radius = 6;
    double confidence = 1;
    bool is_seed = false;     ///< Has a black outline.
    bool is_centre = false;   ///< Is a star.
    bool looks_wrong = false; ///< Has a red ring.
};

element add_symbol(element picture, point at, const symbol& drawn);

/// A small picture of a community's symbol, to stand in a line of text.
void add_swatch(element parent, style of);

} // namespace wcgcn::plot

#endif
