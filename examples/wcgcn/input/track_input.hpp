// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_TRACK_INPUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_TRACK_INPUT_HPP

#include "session.hpp"

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>
#include <bgl_wcgcn/adaptors/io/timeline.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace wcgcn {

/// --window, and what settles the order of a date.
option_group time_options();

/// The rows of one window.
struct window_rows {
    std::int64_t window = 0;
    std::vector<std::uint32_t>
        vertices{}; ///< Those present, rising; a position here is an end of an arc.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs{};
    std::vector<float> weights{};
    bgl_wcgcn::sparse_matrix features = bgl_wcgcn::sparse_matrix();
    std::vector<io::label> labels{}; ///< Those that have come since the window before, in order.
};

/// A timed edge list with its labels and features, read whole and handed out a window at a time.
class timed_input {
public:
    explicit timed_input(session& run);

    const io::vertex_ids& ids() const { return graph_.ids; }
    const std::vector<std::string>& label_names() const { return labels_.communities; }
    const io::timeline& timeline() const { return *timeline_; }
    std::size_t windows() const { return windows_; }

    /// The next window that has an edge.
    std::optional<window_rows> next();

private:
    /// A file's rows in the order of their windows, and how far they have been handed out.
    struct schedule {
        std::vector<std::pair<std::int64_t, std::size_t>> rows; ///< Each after its window.
        std::size_t taken = 0;

        std::span<const std::pair<std::int64_t, std::size_t>> take_until(std::int64_t window);
    };

    void read_edges(session& run);
    void read_labels_and_features(session& run);
    schedule schedule_of(const std::string& path, const std::vector<std::string>& cells) const;
    bgl_wcgcn::sparse_matrix features_of(const std::vector<std::uint32_t>& vertices) const;

    io::graph_file graph_;
    io::label_set labels_;
    bgl_wcgcn::sparse_matrix fixed_features_;
    io::feature_table timed_features_;
    std::vector<std::uint32_t> latest_feature_rows_; ///< By vertex.
    std::vector<std::uint32_t>
        positions_; ///< By vertex: where it stood in the last window that had it.
    std::optional<io::timeline> timeline_;
    schedule edge_schedule_;
    schedule label_schedule_;
    schedule feature_schedule_;
    std::size_t windows_ = 0;
};

} // namespace wcgcn

#endif
