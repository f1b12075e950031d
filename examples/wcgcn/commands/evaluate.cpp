// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "commands/experiment.hpp"
#include "commands/method_options.hpp"
#include "input/inputs.hpp"

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace wcgcn {
namespace {

/// A line of the results: what was tried, under its headings, and the figures.
struct result_row {
    std::vector<std::pair<std::string, std::string>> setting;
    score_list figures;
};

using result_rows = std::vector<result_row>;

/// What to measure. It is read first, so that a wrong call does not wait for the files.
using measurement = std::function<result_rows(const experiment&)>;

std::vector<std::size_t> positive_numbers(const arguments& args, const std::string& name)
{
    auto numbers = args.numbers<std::size_t>(name);
    if (std::ranges::count(numbers, 0) != 0)
        args.refuse(name, "numbers from 1 up");
    return numbers;
}

measurement with_drawn_labels(const arguments& args)
{
    std::vector<label_budget> budgets;
    for (const std::size_t count : positive_numbers(args, "per-class"))
        budgets.push_back({.per_class = count});
    for (const auto rate : args.numbers<double>("label-rate")) {
        if (rate <= 0 || rate >= 1)
            args.refuse("label-rate", "shares between 0 and 1");
        budgets.push_back({.rate = rate});
    }
    const double wrong_share = args.number("wrong-labels", 0.0);
    if (wrong_share < 0 || wrong_share >= 1)
        args.refuse("wrong-labels", "a share from 0 to below 1");
    const auto classes = args.number<std::size_t>("labelled-classes", 0);
    if (args.has("labelled-classes") && classes == 0)
        args.refuse("labelled-classes", "a number from 1 up");

    return [=, &args](const experiment& trials) {
        const bool by_count = args.has("per-class");
        const auto written = args.list(by_count ? "per-class" : "label-rate");
        result_rows rows;
        for (std::size_t i = 0; i < budgets.size(); ++i)
            rows.push_back({{{by_count ? "per_class" : "label_rate", written[i]}},
                            trials.with_labels(budgets[i], classes, wrong_share)});
        return rows;
    };
}

measurement without_labels(const arguments& args)
{
    const std::vector<std::string> words = args.list("communities");
    for (const std::string& word : words) {
        if (word != "truth" && word != "auto" && io::to_number<std::size_t>(word).value_or(0) == 0)
            args.refuse("communities", "numbers from 1 up, truth and auto");
    }
    return [words, resolution = read_resolution(args)](const experiment& trials) {
        result_rows rows;
        for (const std::string& word : words) {
            const auto count =
                word == "truth" ? trials.classes() : io::to_number<std::size_t>(word);
            rows.push_back(
                {{{"asked", word}}, trials.without_labels({count, count ? 1 : resolution})});
        }
        return rows;
    };
}

measurement with_suggested_labels(const arguments& args)
{
    const std::vector<std::size_t> totals = positive_numbers(args, "suggest");
    if (std::ranges::adjacent_find(totals, std::greater_equal()) != totals.end())
        args.refuse("suggest", "rising numbers");
    return [totals](const experiment& trials) {
        result_rows rows;
        for (const bool suggested : {true, false}) {
            const std::vector<score_list> rounds = trials.in_rounds(totals, suggested);
            for (std::size_t i = 0; i < totals.size(); ++i)
                rows.push_back({{{"choice", suggested ? "suggested" : "random"},
                                 {"asked", std::to_string(totals[i])}},
                                rounds[i]});
        }
        return rows;
    };
}

result_rows with_fixed_split(session& run, const inputs& data, const experiment& trials)
{
    const arguments& args = run.args();
    const assignment classes = as_assignment(data.truth, data.ids.size());
    assignment tested = args.has("test") ? assignment(classes.size()) : trials.truth;
    seed_list seeds;
    for (const vertex v :
         args.has("test") ? read_vertex_list(run, "test", data.ids) : std::vector<vertex>())
        tested[v] = trials.truth[v];
    for (const vertex v : read_vertex_list(run, "train", data.ids)) {
        if (!classes[v] || (args.has("test") && tested[v]))
            throw io::input_error(
                args.text("train") + ": the vertex " + io::in_quotes(data.ids[v]) +
                (classes[v] ? " is also to be tested" : " has no true class") + "; remove it");
        seeds.emplace_back(v, *classes[v]);
    }
    return {{{{"train", args.text("train")}}, trials.with_split(seeds, tested)}};
}

void write_results(session& run, const result_rows& rows)
{
    io::table_writer table(run.output());
    for (const auto& [name, value] : rows.front().setting)
        table.cell(name);
    for (const auto& [name, value] : rows.front().figures)
        table.cell(name);
    table.end_row();
    for (const auto& [setting, figures] : rows) {
        json row;
        for (const auto& [name, value] : setting) {
            table.cell(value);
            const auto number = io::to_number<double>(value);
            row[name] = number ? json(*number) : json(value);
        }
        for (const auto& [name, value] : figures) {
            table.cell(std::isnan(value) ? "" : io::fixed(value, name == "seconds" ? 4 : 2));
            row[name] = value;
        }
        table.end_row();
        run.report()["results"].push_back(std::move(row));
    }
}

void run_evaluate(session& run)
{
    const arguments& args = run.args();
    args.exactly_one_of({"truth", "truth-attribute"});
    args.exactly_one_of({"per-class", "label-rate", "communities", "suggest", "train"});
    for (const char* name : {"wrong-labels", "labelled-classes"})
        args.at_most_one_of({name, "communities", "suggest", "train"});
    args.needs("test", "train");
    args.needs("resolution", "communities");
    const auto runs = args.number<std::size_t>("runs", 30);
    if (runs == 0)
        args.refuse("runs", "a number from 1 up");
    const auto options = read_method_options(run);
    const measurement measure = args.has("communities") ? without_labels(args)
                                : args.has("suggest")   ? with_suggested_labels(args)
                                                        : with_drawn_labels(args);

    const inputs data = read_inputs(run, args.operand());
    assignment truth = as_assignment(data.truth, data.ids.size());
    if (args.has("largest-component"))
        keep_largest_component(truth, data.graph);
    const experiment trials{data.graph, truth, options, runs, run.seed(), run.quiet()};
    const result_rows rows =
        args.has("train") ? with_fixed_split(run, data, trials) : measure(trials);
    run.lap("compute");
    write_results(run, rows);
}

} // namespace

command evaluate_command()
{
    const option_group draws{
        "Experiment",
        {{"per-class", "LIST",
          "labels to draw from each class, but at most half of it; a row for each"},
         {"label-rate", "LIST", "or the share of each class to draw"},
         {"communities", "LIST",
          "or no labels, and so many communities: a number, truth for the true one, or auto"},
         {"suggest", "LIST",
          "or rounds of suggested labels up to each total, beside as many random ones"},
         {"train", "FILE", "or the true classes of these vertices, an id a line", file_use::read},
         {"test", "FILE", "with --train: score these alone, and not all the others",
          file_use::read},
         {"runs", "N", "for each row (default 30)"},
         {"wrong-labels", "SHARE",
          "make this share of the drawn labels wrong, and score the doubtful seeds"},
         {"labelled-classes", "N", "draw from only so many classes, and find the others"},
         resolution_option()}};
    return {
        "evaluate",
        "GRAPH",
        "Measure a method against the truth, over many runs",
        {"wcgcn evaluate edges.tsv --features words.mtx --truth classes.tsv --per-class 2,5,10",
         "wcgcn evaluate football.gml --truth-attribute value --label-rate 0.1,0.3 --method gcn",
         "wcgcn evaluate edges.tsv --truth classes.tsv --communities truth,auto --runs 5",
         "wcgcn evaluate edges.tsv --truth classes.tsv --suggest 7,14,21 --runs 5"},
        {draws, truth_options(), feature_options(), common_options(), reading_options(),
         method_options()},
        run_evaluate};
}

} // namespace wcgcn
