// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_DETAIL_TRACKER_HPP
#define BGL_WCGCN_DETAIL_TRACKER_HPP

#include <bgl_wcgcn/detail/archive.hpp>
#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/detail/run_request.hpp>
#include <bgl_wcgcn/detail/snapshot.hpp>
#include <bgl_wcgcn/tracker_options.hpp>
#include <bgl_wcgcn/tracking_step.hpp>

#include <memory>
#include <vector>

namespace bgl_wcgcn::detail {

/// A vertex of a new snapshot.
struct arrival {
    vertex_id place = none; ///< Where the tracker remembers it, if it does.
    community_id label = none;
};

struct tracker_outcome {
    tracking_step<vertex_id, community_id> step{}; ///< A vertex's key is its place.
    std::vector<vertex_id> vacated{}; ///< The places of the vertices that are now forgotten.
};

/// `community_tracker` in the engine's own numbers. A vertex holds a place for as long as it is
/// remembered, and the place then goes to a newcomer.
class BGL_WCGCN_DECL tracker_engine {
public:
    tracker_engine(const tracker_options& options, std::uint64_t seed, bool labelled);
    tracker_engine(archive& stored, bool labelled);
    tracker_engine(tracker_engine&&) noexcept;
    tracker_engine& operator=(tracker_engine&&) noexcept;
    ~tracker_engine();

    unsigned threads() const { return threads_; }
    void limit_threads(unsigned threads) { threads_ = threads; }

    /// `arrivals` has an entry for each vertex of `graph`.
    tracker_outcome update(snapshot graph, const std::vector<arrival>& arrivals,
                           const erased_visitor& visitor);

    void save(archive& stored) const;

    /// Whether it holds just these places, and no community beyond so many labels.
    bool fits(std::vector<vertex_id> places, std::size_t labels) const;

private:
    class state;
    std::unique_ptr<state> state_;
    unsigned threads_ = 0;
};

/// All but the threads, which belong to the machine.
void serialize(archive& stored, tracker_options& options, unsigned);

} // namespace bgl_wcgcn::detail

#endif
