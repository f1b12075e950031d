// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_DRAWS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_DRAWS_HPP

#include "input/network.hpp"

#include <random>

namespace wcgcn {

/// How many vertices of each true class get a label. Each class gets at least one.
struct label_budget {
    std::size_t per_class = 0; ///< So many, but at most half of the class,
    double rate = 0;           ///< or else this share, but never the whole class.
};

/// Draws seeds from the truth. The generator alone decides which, on any standard library.
seed_list draw_seeds(const assignment& truth, label_budget budget, std::mt19937_64& random);

/// Every vertex that has a class, in a random order.
seed_list shuffled_seeds(const assignment& truth, std::mt19937_64& random);

/// Drops the seeds of all but `count` classes, chosen at random.
void keep_some_classes(seed_list& seeds, std::size_t count, std::mt19937_64& random);

/// Makes a share of the seeds wrong by trading labels between classes, so that none loses its
/// seeds. They are spread evenly over the classes.
void spoil_seeds(seed_list& seeds, double share, std::mt19937_64& random);

} // namespace wcgcn

#endif
