// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_PROGRESS_HPP
#define BGL_WCGCN_PROGRESS_HPP

#include <cstddef>

namespace bgl_wcgcn {

/// The stages of a run, in order but for the last. A method skips those that it lacks.
enum class phase {
    embedding, ///< Placing the vertices by their edges and features.
    centres,   ///< Finding what is central to each community.
    expansion, ///< Widening the set of labels.
    training,  ///< Training the final network.
    working,   ///< In the middle of a long step of any phase. Only `done` says anything.
};

/// What a visitor is told, after each epoch, after each step that trains no network, and many
/// times within a long step.
///
/// A visitor is any callable that takes a `const progress&`. It stops the run by returning false,
/// and may also return nothing. It is called on the thread that called the algorithm.
struct progress {
    bgl_wcgcn::phase phase = phase::training;
    std::size_t step = 0;   ///< From 0, within the phase: a round of Algorithm 1, for example.
    std::size_t steps = 1;  ///< In the phase.
    std::size_t epoch = 0;  ///< From 0, within the step.
    std::size_t epochs = 0; ///< In the step; 0 when it trains no network.
    double loss = 0;        ///< Of this epoch.
    double change = 0; ///< The autoencoder's: how far this epoch moved its codes' similarities.
    double done = 0;   ///< An estimate of the whole run's share, from 0 to 1. It never falls.
};

/// The visitor that watches nothing.
struct null_visitor {
    void operator()(const progress&) const {}
};

} // namespace bgl_wcgcn

#endif
