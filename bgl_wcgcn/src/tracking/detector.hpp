// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_DETECTOR_HPP
#define BGL_WCGCN_SRC_TRACKING_DETECTOR_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/model.hpp>
#include <bgl_wcgcn/tracker_options.hpp>

#include <optional>
#include <vector>

namespace bgl_wcgcn::detail {

/// A community, or `none`, and a confidence for each vertex.
struct detection {
    std::vector<community_id> community{};
    std::vector<float> confidence{};
};

/// Has the engine partition one fused graph after another. Only the autoencoder is kept between
/// them, since it trains on from where it was.
class detector {
public:
    detector(const tracker_options& options, random_stream random)
        : options_(options), random_(random)
    {
    }

    /// The communities are numbered afresh each time.
    detection without_labels(const snapshot& graph, monitor& watch);

    /// The communities are the labels' own.
    detection with_labels(const snapshot& graph, const labelling& labels, monitor& watch);

    void serialize(archive& stored, unsigned);

private:
    detection by_engine(snapshot graph, const task& asked, bgl_wcgcn::method method,
                        monitor& watch);

    task unlabelled() const { return {{}, communities{{}, options_.resolution.value_or(1)}}; }

    /// Replaces the sizable communities of `rough` by as many of the autoencoder's.
    detection by_own_clusters(const snapshot& graph, detection rough, monitor& watch);

    /// Trains the autoencoder on from where the last snapshot left it.
    void train(const network_input& input, const snapshot& graph, const labelling& labels,
               monitor& watch);

    random_stream fresh_stream() { return random_stream(random_.next()); }

    tracker_options options_;
    random_stream random_;
    std::optional<graph_autoencoder> model_;
    bool model_reads_features_ = false;
};

} // namespace bgl_wcgcn::detail

#endif
