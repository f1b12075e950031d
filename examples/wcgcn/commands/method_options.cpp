// SPDX-License-Identifier: BSL-1.0

#include "commands/method_options.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

namespace wc = bgl_wcgcn;

std::map<std::string, wc::method> method_names()
{
    return {
        {"auto", wc::method::automatic},
        {"paper", wc::method::paper},
        {"gcn", wc::method::gcn},
        {"autoencoder", wc::method::autoencoder},
    };
}

template <class Options>
void read_training_options(const arguments& args, Options& training)
{
    training.epochs = args.number("epochs", training.epochs);
    training.learning_rate = args.number("learning-rate", training.learning_rate);
    training.dropout = args.number("dropout", training.dropout);
    training.weight_decay = args.number("weight-decay", training.weight_decay);
}

void read_gcn_options(const arguments& args, wc::gcn_options& gcn)
{
    gcn.hidden_units = args.number("hidden-units", gcn.hidden_units);
    read_training_options(args, gcn);
}

void read_autoencoder_options(const arguments& args, wc::autoencoder_options& model)
{
    model.layers = args.number("layers", model.layers);
    model.width = args.number("width", model.width);
    model.reconstruction = args.number("reconstruction", model.reconstruction);
    model.self_training_rounds = args.number("self-training-rounds", model.self_training_rounds);
    model.pretraining_epochs = args.number("pretraining-epochs", model.pretraining_epochs);
    model.optimiser = args.choice(
        "optimiser", {{"adam", wc::optimiser::adam}, {"sgd", wc::optimiser::sgd}}, model.optimiser);
    read_training_options(args, model);
}

void read_paper_options(const arguments& args, wc::paper_options& paper)
{
    paper.update_centres = !args.has("no-centre-update");
    paper.rounds = args.number("rounds", paper.rounds);
    paper.roulette_period = args.number("roulette-period", paper.roulette_period);
    paper.expansion = args.choice("expansion",
                                  {{"nearest-centre", wc::expansion::nearest_centre},
                                   {"most-confident", wc::expansion::most_confident},
                                   {"none", wc::expansion::none}},
                                  paper.expansion);
    if (args.has("tau"))
        paper.tau = args.number<std::size_t>("tau", 0);
    if (args.has("slp-weights")) {
        const auto weights = args.numbers<double>("slp-weights");
        if (weights.size() != 3)
            args.refuse("slp-weights", "three numbers");
        paper.slp = {weights[0], weights[1], weights[2]};
    }
}

void read_automatic_options(const arguments& args, wc::automatic_options& automatic)
{
    automatic.alignment = !args.has("no-alignment");
    automatic.smoothing = !args.has("no-smoothing");
    automatic.poisson = !args.has("no-poisson");
    automatic.table = !args.has("no-table");
    automatic.doubt_seeds = !args.has("no-doubt");
    automatic.rounds = args.number("widenings", automatic.rounds);
}

struct parameter_group {
    std::vector<std::string> methods; ///< Those that heed them.
    std::vector<option> options;
};

std::vector<parameter_group> hyper_parameters()
{
    return {{{"auto"},
             {{"widenings", "N", "rounds of self-training (default 6)"},
              {"no-alignment", "", "do not prefer the feature axes on which neighbours agree"},
              {"no-smoothing", "", "do not smooth the features along the edges"},
              {"no-poisson", "", "do not spread the labels along the edges"},
              {"no-table", "", "do not fit trees and a perceptron, however many labels there are"},
              {"no-doubt", "", "trust every label"}}},
            {{"paper"},
             {{"rounds", "N", "of the search for centres (default 10)"},
              {"roulette-period", "N", "draw the centres every Nth round (default 3; 0 never)"},
              {"no-centre-update", "", "keep the first centres"},
              {"slp-weights", "A,B,C", "of paths of 1, 2 and 3 edges (default 0.6,0.35,0.05)"},
              {"expansion", "RULE", "nearest-centre (default), most-confident or none"},
              {"tau", "N", "pseudo-labels a community (default: from the graph)"}}},
            {{"paper", "gcn"}, {{"hidden-units", "N", "of the hidden layer (default 16)"}}},
            {{"paper", "gcn", "autoencoder"},
             {{"epochs", "N", "of each training (default 200; the autoencoder's 60)"},
              {"learning-rate", "X", "default 0.01"},
              {"dropout", "X", "on each layer's input (default 0.5)"},
              {"weight-decay", "X", "default 0.0005; the autoencoder's 0.002"}}},
            {{"autoencoder"},
             {{"layers", "N", "graph convolutions (default 2)"},
              {"width", "N", "of each layer (default 64)"},
              {"reconstruction", "X", "the weight of that error (default 1)"},
              {"self-training-rounds", "N", "on its surest vertices too (default 2)"},
              {"pretraining-epochs", "N", "for each layer on its own (default 0)"},
              {"optimiser", "NAME", "adam (default) or sgd"}}}};
}

} // namespace

void warn_of_unheeded_options(session& run, const std::string& method)
{
    for (const auto& [methods, options] : hyper_parameters()) {
        for (const option& each : options) {
            if (run.args().has(each.name) && std::ranges::count(methods, method) == 0)
                run.warn("--" + each.name + " does nothing with --method " + method);
        }
    }
}

option_group method_options()
{
    option_group group{
        "Method",
        {{"method", "NAME",
          "auto (default), paper (WC-GCN as published), gcn (a plain GCN) or autoencoder"}}};
    for (const auto& [methods, options] : hyper_parameters()) {
        std::string heeded_by;
        for (const std::string& name : methods)
            heeded_by.append(name).append(&name == &methods.back() ? ": " : ", ");
        for (const option& each : options)
            group.options.push_back({each.name, each.value, heeded_by + each.help});
    }
    return group;
}

wc::partition_options read_method_options(session& run)
{
    const arguments& args = run.args();
    wc::partition_options options;
    options.method = args.choice("method", method_names(), options.method);
    options.threads = run.threads();
    options.keep_model = false;
    read_automatic_options(args, options.automatic);
    read_gcn_options(args, options.gcn);
    read_paper_options(args, options.paper);
    read_autoencoder_options(args, options.autoencoder);
    try {
        wc::validate(options);
    } catch (const std::invalid_argument& error) {
        throw usage_error(error.what());
    }
    for (const auto& [name, method] : method_names()) {
        if (method == options.method) {
            run.report()["options"]["method"] = name;
            warn_of_unheeded_options(run, name);
        }
    }
    return options;
}

option resolution_option()
{
    return {"resolution", "X",
            "when their number is found: above 1 for more communities, below 1 for fewer"};
}

double read_resolution(const arguments& args)
{
    const double resolution = args.number("resolution", 1.0);
    if (resolution <= 0)
        args.refuse("resolution", "a number above 0");
    return resolution;
}

} // namespace wcgcn
