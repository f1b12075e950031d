// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_TALLY_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_TALLY_HPP

#include "commands/scores.hpp"

namespace wcgcn {

/// The figures of repeated runs on one graph.
class tally {
public:
    /// Unless all communities are `named` by seeds, the figures that rest on names are left out.
    tally(const network& graph, const assignment& truth, bool named)
        : graph_(&graph), truth_(&truth), named_(named)
    {
    }

    /// Scores a run on the vertices that were not its seeds.
    void add(const seed_list& seeds, const outcome& found, double seconds);

    /// Means over the runs. `with_doubts` adds the precision and recall of the doubtful seeds of
    /// all runs together.
    score_list summary(bool with_doubts) const;

private:
    const network* graph_;
    const assignment* truth_;
    bool named_;
    std::vector<score_list> runs_;
    double doubted_ = 0;
    double wrong_ = 0;
    double rightly_doubted_ = 0;
};

} // namespace wcgcn

#endif
