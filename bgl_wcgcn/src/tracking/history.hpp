// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_HISTORY_HPP
#define BGL_WCGCN_SRC_TRACKING_HISTORY_HPP

#include <bgl_wcgcn/detail/archive.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>
#include <bgl_wcgcn/tracker_options.hpp>

#include <vector>

namespace bgl_wcgcn::detail {

/// The past under one memory.
struct recollection {
    double memory = 0;
    sparse_matrix edges = sparse_matrix();
    std::vector<community_id> partition{}; ///< Leiden's, of `edges`.
    double foresight = 0; ///< How well its partitions have fitted the snapshots that followed them.
};

/// Fuses the snapshots' edges under several memories at once, and trusts the one whose partitions
/// have best foretold each next snapshot. Its size is bounded by that of the recent snapshots.
class edge_history {
public:
    explicit edge_history(const tracker_options& options);

    /// `now` has at least as many vertices as the snapshot before, under the same numbers.
    /// `partition` must follow.
    void add(sparse_matrix now);

    /// Partitions each recollection, as far as it reaches the `present` vertices, to be scored on
    /// the next snapshot.
    void partition(std::span<const vertex_id> present, random_stream random);

    const recollection& trusted() const;

    const sparse_matrix& latest() const { return latest_; }
    const sparse_matrix& previous() const { return previous_; }

    bool remembers(vertex_id v) const;
    std::size_t edges() const { return recollections_.back().edges.entries() / 2; }

    /// The tracker has so many places.
    void transfer(archive& stored, std::size_t places);

private:
    bgl_wcgcn::fusion fusion_;
    std::vector<recollection> recollections_; ///< From the shortest memory up.
    sparse_matrix latest_;
    sparse_matrix previous_;
    double peak_entries_ = 0;
};

} // namespace bgl_wcgcn::detail

#endif
