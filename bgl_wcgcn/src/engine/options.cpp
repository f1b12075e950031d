// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/src/centres/importance.hpp>

#include <cmath>

namespace bgl_wcgcn {
namespace {

using detail::require;

template <class Options>
void validate_training(const Options& training)
{
    require(training.epochs > 0, "epochs", 0, "at least 1");
    require(training.learning_rate > 0 && std::isfinite(training.learning_rate), "learning_rate",
            training.learning_rate, "positive and finite");
    require(training.dropout >= 0 && training.dropout < 1, "dropout", training.dropout,
            "at least 0 and below 1");
    require(training.weight_decay >= 0 && std::isfinite(training.weight_decay), "weight_decay",
            training.weight_decay, "non-negative and finite");
}

void validate_autoencoder(const autoencoder_options& options)
{
    require(options.layers > 0 && options.layers <= 64, "layers",
            static_cast<double>(options.layers), "from 1 to 64");
    require(options.width > 0 && options.width <= 4096, "width", static_cast<double>(options.width),
            "from 1 to 4096");
    require(options.reconstruction >= 0 && std::isfinite(options.reconstruction), "reconstruction",
            options.reconstruction, "non-negative and finite");
    validate_training(options);
}

} // namespace

void validate(const partition_options& options)
{
    const gcn_options& gcn = options.gcn;
    const paper_options& paper = options.paper;
    require(gcn.hidden_units > 0 && gcn.hidden_units <= 65536, "hidden_units",
            static_cast<double>(gcn.hidden_units), "from 1 to 65536");
    validate_training(gcn);
    validate_autoencoder(options.autoencoder);
    require(paper.rounds > 0, "rounds", 0, "at least 1");
    require(paper.tau != std::size_t{0}, "tau", 0, "at least 1");
    detail::validate(paper.slp);
}

} // namespace bgl_wcgcn
