// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "commands/method_options.hpp"
#include "commands/track_state.hpp"
#include "input/inputs.hpp"
#include "output/progress_bar.hpp"
#include "output/track_output.hpp"
#include "plot/page.hpp"

#include <bgl_wcgcn/adaptors/io/storage.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <random>

namespace wcgcn {
namespace {

option_group history_options()
{
    return {
        "Tracking",
        {{"memory", "X",
          "what a snapshot weighs beside the next, from 0 to below 1 (default: from the data)"},
         {"second-order", "", "fuse each snapshot with the previous one alone"},
         {"weight-power", "X", "raise the weights to this, from 0 to 1 (default: from the data)"},
         {"resolution", "X", "above 1 for more communities, below 1 for fewer"},
         {"warm-epochs", "N", "autoencoder: for each snapshot after the first (default 30)"}}};
}

bgl_wcgcn::tracker_options read_tracker_options(session& run)
{
    const arguments& args = run.args();
    args.at_most_one_of({"memory", "second-order"});
    args.at_most_one_of({"resolution", "labels"});
    const auto if_given = [&](const std::string& name) {
        return args.has(name) ? std::optional(args.number(name, 0.0)) : std::nullopt;
    };
    bgl_wcgcn::tracker_options options{.memory = if_given("memory"),
                                       .weight_power = if_given("weight-power"),
                                       .resolution = if_given("resolution"),
                                       .partition = read_method_options(run)};
    if (args.has("second-order"))
        options.fusion = bgl_wcgcn::fusion::second_order;
    options.warm_epochs = args.number("warm-epochs", options.warm_epochs);
    try {
        bgl_wcgcn::validate(options);
    } catch (const std::invalid_argument& error) {
        throw usage_error(error.what());
    }
    return options;
}

/// The options that shape the result, as they were given.
std::map<std::string, std::string> settings_of(const arguments& args)
{
    std::map<std::string, std::string> settings;
    for (const option_group& group :
         {time_options(), history_options(), method_options(), {"", {{"seed", "", ""}}}}) {
        for (const option& each : group.options) {
            if (args.has(each.name))
                settings[each.name] = args.text(each.name);
        }
    }
    return settings;
}

track_state load_state(const arguments& args)
{
    auto state = io::load<track_state>(args.text("state"));
    for (const auto& [name, value] : settings_of(args)) {
        const auto saved = state.settings.find(name);
        if (saved == state.settings.end() || saved->second != value)
            throw usage_error("the state was saved " +
                              (saved == state.settings.end()
                                   ? "without --" + name
                                   : "with --" + name + ' ' + io::in_quotes(saved->second)) +
                              ", and goes on so; leave the option out");
    }
    return state;
}

template <class Label>
void track_windows(session& run, timed_input& input,
                   bgl_wcgcn::community_tracker<std::string, Label>& tracker)
{
    using graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                                     boost::property<boost::edge_weight_t, float>>;

    tracker.limit_threads(run.threads());
    track_output output(run, input);
    std::optional<progress_bar> bar(run.quiet());
    for (double done = 0; const std::optional<window_rows> rows = input.next(); ++done) {
        if constexpr (!std::is_void_v<Label>) {
            for (const io::label& each : rows->labels)
                tracker.label(input.ids()[each.vertex], each.community);
        }
        const graph g(boost::edges_are_unsorted_multi_pass, rows->arcs.begin(), rows->arcs.end(),
                      rows->weights.begin(), rows->vertices.size());
        std::vector<std::string> keys;
        for (const std::uint32_t v : rows->vertices)
            keys.push_back(input.ids()[v]);
        const auto show = [&](const bgl_wcgcn::progress& now) {
            bar->show("tracking", (done + now.done) / static_cast<double>(input.windows()));
        };
        const track_step step = tracker.update(
            bgl_wcgcn::attributed(g).features(bgl_wcgcn::vertex_per_row(rows->features)),
            keys.data(), show);
        run.lap("compute");
        output.add(*rows, step);
        run.lap("write");
        show({.done = 1});
    }
    bar.reset();
    output.finish();
}

void run_track(session& run)
{
    plot::check_plot_name(run.args());
    const bool resumes = run.args().has("state");
    const auto options = resumes ? bgl_wcgcn::tracker_options() : read_tracker_options(run);
    track_state state = resumes ? load_state(run.args()) : track_state();
    timed_input input(run, resumes ? &state.reading : nullptr);
    state.reading = input.so_far();
    if (!resumes) {
        state.settings = settings_of(run.args());
        state.settings.emplace("seed", "0");
        if (input.label_names().empty())
            state.tracker.emplace<track_state::unlabelled>(std::mt19937_64(run.seed()), options);
        else
            state.tracker.emplace<track_state::labelled>(std::mt19937_64(run.seed()), options);
    }
    if (input.label_names().empty())
        track_windows(run, input, std::get<track_state::unlabelled>(state.tracker));
    else
        track_windows(run, input, std::get<track_state::labelled>(state.tracker));
    if (run.args().has("save-state"))
        io::save(run.output("save-state"), state);
}

/// An edge list has no attributes and no other format.
option_group for_edge_lists(option_group group)
{
    std::erase_if(group.options, [](const option& each) {
        return each.name.find("attribute") != std::string::npos || each.name == "format";
    });
    return group;
}

} // namespace

command track_command()
{
    const option_group resuming{
        "Going on later",
        {{"state", "FILE", "go on from the run that saved this, with its options", file_use::read},
         output_option("save-state", "keep all that a later run needs", {}, "state")}};
    option_group output = common_options();
    output.options.push_back({"events", "FILE",
                              "write the births, deaths, merges, splits, growths and shrinkages",
                              file_use::written});
    output.options.push_back(
        {"forecast", "FILE", "write what each snapshot foretells of the next", file_use::written});
    output.options.push_back(plot::plot_option());
    return {"track",
            "EDGES",
            "Follow communities through a timed edge list",
            {"wcgcn track calls.csv --window 1d --output communities.csv --events events.csv",
             "wcgcn track contacts.dat --columns time,source,target --window 1h --plot flow.html",
             "wcgcn track edges.tsv --labels known.tsv --features words.tsv --forecast next.tsv"},
            {time_options(), history_options(), resuming, for_edge_lists(label_options()),
             for_edge_lists(feature_options()), output, for_edge_lists(reading_options()),
             method_options()},
            run_track};
}

} // namespace wcgcn
