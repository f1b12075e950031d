// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_EXPERIMENT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_EXPERIMENT_HPP

#include "commands/draws.hpp"
#include "commands/scores.hpp"

namespace wcgcn {

/// Repeated runs on a graph whose classes are known. Each gives the means of its runs.
///
/// A run's draw depends on the seed and its number alone, so that methods meet the same labels.
struct experiment {
    const network& graph;
    const assignment& truth;
    bgl_wcgcn::partition_options options;
    std::size_t runs;
    std::uint64_t seed;
    bool quiet;

    std::size_t classes() const;

    /// Unless `labelled_classes` is 0, only so many have labels, and the rest are to be found.
    score_list with_labels(label_budget budget, std::size_t labelled_classes,
                           double wrong_share) const;

    /// Every run has these seeds, and is scored on the vertices that `tested` gives a class.
    score_list with_split(const seed_list& seeds, const assignment& tested) const;

    score_list without_labels(const bgl_wcgcn::communities& wanted) const;

    /// Asks the truth about more vertices, suggested or random, until each total is reached.
    std::vector<score_list> in_rounds(const std::vector<std::size_t>& totals, bool suggested) const;
};

} // namespace wcgcn

#endif
