// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_INPUT_TRACK_INPUT_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_INPUT_TRACK_INPUT_HPP

#include "input/feature_input.hpp"

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>
#include <bgl_wcgcn/adaptors/io/timeline.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace wcgcn {

option_group time_options();

/// How a run read its files, so that the next can go on where it ended.
struct reading_so_far {
    io::timeline timeline{};
    std::int64_t last_window = 0;
    std::vector<std::string> label_names{};
    feature_encodings encodings{};

    template <class Archive>
    void serialize(Archive& stored, unsigned)
    {
        stored(timeline, last_window, label_names, encodings);
    }
};

/// The rows of one window.
struct window_rows {
    std::int64_t window = 0;
    std::vector<std::uint32_t> vertices{}; ///< Those present, in the order of their ids; a position
                                           ///< here is an end of an arc.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> arcs{};
    std::vector<float> weights{};
    bgl_wcgcn::sparse_matrix features = bgl_wcgcn::sparse_matrix();
    std::vector<io::label> labels{}; ///< Those that have come since the window before, in order.
};

/// A timed edge list with its labels and features, read whole and handed out a window at a time.
class timed_input {
public:
    /// `earlier` is null unless the run goes on from another.
    timed_input(session& run, const reading_so_far* earlier);

    const io::vertex_ids& ids() const { return graph_.ids; }
    const std::vector<std::string>& label_names() const { return read_.label_names; }
    const io::timeline& timeline() const { return read_.timeline; }
    const reading_so_far& so_far() const { return read_; }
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

    void read_edges(session& run, bool resumes);
    void read_labels_and_features(session& run, bool resumes);
    schedule schedule_of(const std::string& path, const std::vector<std::string>& cells) const;
    bgl_wcgcn::sparse_matrix features_of(const std::vector<std::uint32_t>& vertices) const;

    void sort_by_id(std::vector<std::uint32_t>& vertices) const;

    io::graph_file graph_;
    io::label_set labels_;
    bgl_wcgcn::sparse_matrix fixed_features_;
    io::feature_table timed_features_;
    std::vector<std::uint32_t> latest_feature_rows_; ///< By vertex.
    std::vector<std::uint32_t>
        positions_; ///< By vertex: where it stood in the last window that had it.
    reading_so_far read_;
    schedule edge_schedule_;
    schedule label_schedule_;
    schedule feature_schedule_;
    std::size_t windows_ = 0;
};

} // namespace wcgcn

#endif
