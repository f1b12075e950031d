// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_TRACK_OUTPUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_TRACK_OUTPUT_HPP

#include "input/track_input.hpp"
#include "output/event_table.hpp"
#include "plot/flow_history.hpp"

#include <bgl_wcgcn/tracking_step.hpp>

#include <map>
#include <optional>

namespace wcgcn {

/// A community is a position among the labels' names if there are any, and otherwise its own name.
using track_step = bgl_wcgcn::tracking_step<std::string, std::size_t>;

/// Writes the steps of a tracking run as they come, to every output that the options name.
class track_output {
public:
    track_output(session& run, const timed_input& input);

    void add(const window_rows& rows, const track_step& step);

    /// Draws the picture, and sums up.
    void finish();

private:
    std::string name(std::optional<std::size_t> number) const;
    void add_to_report(const std::string& time, const track_step& step);

    session& run_;
    const timed_input& input_;
    io::table_writer communities_;
    std::optional<io::table_writer> forecasts_;
    std::optional<event_table> events_;
    std::optional<plot::flow_history> flow_;
    std::map<bgl_wcgcn::event_kind, std::size_t> event_counts_;
    std::size_t unreached_ = 0;
    std::string last_state_;
};

} // namespace wcgcn

#endif
