// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/detail/tracker.hpp>
#include <bgl_wcgcn/tracker_options.hpp>

#include <cmath>

namespace bgl_wcgcn {

void validate(const tracker_options& options)
{
    using detail::require;
    const double memory = options.memory.value_or(0);
    const double power = options.weight_power.value_or(0);
    require(memory >= 0 && memory < 1, "memory", memory, "at least 0 and below 1");
    require(!options.memory || options.fusion == fusion::fading, "memory", memory,
            "left out under second-order fusion");
    require(power >= 0 && power <= 1, "weight_power", power, "from 0 to 1");
    require(options.warm_epochs > 0, "warm_epochs", 0, "at least 1");
    const double resolution = options.resolution.value_or(1);
    require(resolution > 0 && std::isfinite(resolution), "resolution", resolution,
            "positive and finite");
    validate(options.partition);
}

void detail::serialize(archive& stored, tracker_options& options, unsigned)
{
    stored(options.fusion, options.memory, options.weight_power, options.resolution,
           options.warm_epochs);
    auto& [chosen, automatic, gcn, paper, autoencoder, threads, keep_model] = options.partition;
    stored(chosen, automatic.alignment, automatic.smoothing, automatic.poisson,
           automatic.doubt_seeds, automatic.table, automatic.rounds);
    stored(gcn.hidden_units, gcn.epochs, gcn.learning_rate, gcn.dropout, gcn.weight_decay);
    stored(paper.update_centres, paper.rounds, paper.roulette_period, paper.slp.one_edge,
           paper.slp.two_edges, paper.slp.three_edges, paper.expansion, paper.tau);
    stored(autoencoder.layers, autoencoder.width, autoencoder.reconstruction, autoencoder.epochs,
           autoencoder.self_training_rounds, autoencoder.pretraining_epochs, autoencoder.optimiser,
           autoencoder.learning_rate, autoencoder.dropout, autoencoder.weight_decay);
    stored.insist(static_cast<unsigned>(options.fusion) <=
                      static_cast<unsigned>(fusion::second_order) &&
                  static_cast<unsigned>(chosen) <= static_cast<unsigned>(method::autoencoder));
}

} // namespace bgl_wcgcn
