// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_METHODS_MODEL_CLASSIFIER_HPP
#define BGL_WCGCN_SRC_METHODS_MODEL_CLASSIFIER_HPP

#include <bgl_wcgcn/detail/engine.hpp>
#include <bgl_wcgcn/src/gcn/perceptron.hpp>
#include <bgl_wcgcn/src/methods/automatic/stacking.hpp>
#include <bgl_wcgcn/src/methods/model/surroundings.hpp>

#include <mutex>

namespace bgl_wcgcn::detail {

/// Repeats a run's decisions from what lies within one hop of a vertex, so that it can decide for
/// vertices that the run never saw. A perceptron and the neighbours' votes are pooled.
///
/// The run's own experts could not: eigenvectors and long walks need the whole graph.
class classifier {
public:
    /// Only takes a sample. It is fitted when first used, so a run whose model is not pays little.
    classifier(const snapshot& graph, const feature_axes& axes, double weight_power,
               const partition& decided, random_stream random);

    explicit classifier(archive& stored);
    void save(archive& stored) const;

    const surroundings& reader() const { return reader_; }
    const perceptron& network() const { return fit().network; }

    /// A row a slot. A column is 0 for a vertex without evidence.
    matrix probabilities(const matrix& described, const neighbour_votes& given) const;

    /// What the perceptron's opinion counts for beside so many voters.
    double weight_of_network(float voters) const;

private:
    struct sample {
        matrix described;
        neighbour_votes votes;
        labelling decided; ///< In slots.
        labelling drawn;   ///< From the strengths, to learn the run's own confidence.
        random_stream random;
    };

    struct parameters {
        perceptron network;
        matrix frequencies;       ///< Of the slots.
        std::vector<float> alone; ///< The opinions' weights where no neighbour has a community,
        std::vector<float> among; ///< and elsewhere.

        opinions on(const matrix& inputs, const neighbour_votes& given) const;
    };

    const parameters& fit() const;

    surroundings reader_;
    mutable std::once_flag fitted_;
    mutable std::optional<sample> sample_;
    mutable parameters parameters_;
};

} // namespace bgl_wcgcn::detail

#endif
