// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_TRACKING_DETECTOR_HPP
#define BGL_WCGCN_SRC_TRACKING_DETECTOR_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/methods/autoencoder/model.hpp>
#include <bgl_wcgcn/src/tracking/history.hpp>

#include <optional>
#include <vector>

namespace bgl_wcgcn::detail {

/// A community, or `none`, and a confidence for each vertex.
struct detection {
    std::vector<community_id> community{};
    std::vector<float> confidence{};
};

/// Finds the communities of one fused graph after another, by the method that the options name.
class detector {
public:
    detector(const tracker_options& options, random_stream random)
        : options_(options), random_(random)
    {
    }

    /// The communities are numbered afresh each time.
    detection without_labels(const recollection& past, const sparse_matrix& features,
                             monitor& watch);

    /// Whether `without_labels` comes down to one run of Leiden.
    bool is_leiden_alone(const sparse_matrix& features) const
    {
        return options_.partition.method == method::automatic && features.entries() == 0;
    }

    /// The communities are the labels' own.
    detection with_labels(const recollection& past, const sparse_matrix& features,
                          const labelling& labels, monitor& watch);

private:
    detection by_method(snapshot graph, const task& asked, bgl_wcgcn::method method,
                        monitor& watch);

    /// The default without labels.
    detection clusters_of(const recollection& past, const sparse_matrix& features, monitor& watch);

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
