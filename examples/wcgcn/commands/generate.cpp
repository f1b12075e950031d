// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "output/event_table.hpp"
#include "session.hpp"

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/planted_sequence.hpp>

#include <nlohmann/json.hpp>

#include <numeric>
#include <optional>

namespace wcgcn {
namespace {

bgl_wcgcn::planted_options read_planted_options(const arguments& args)
{
    using bgl_wcgcn::planted_features;
    args.at_most_one_of({"sizes", "vertices"});
    args.at_most_one_of({"sizes", "communities"});
    for (const char* name : {"dense", "feature-count", "words", "signal"})
        args.needs(name, "features");

    bgl_wcgcn::planted_options options{.sizes = args.numbers<std::size_t>("sizes")};
    if (!args.has("sizes")) {
        const std::size_t vertices = args.number<std::uint32_t>("vertices", 400);
        const std::size_t communities = args.number<std::uint32_t>("communities", 4);
        if (communities == 0 || communities > vertices)
            throw usage_error("--communities must be from 1 to the number of --vertices");
        for (std::size_t k = 0; k < communities; ++k)
            options.sizes.push_back((vertices + communities - 1 - k) / communities);
    }
    options.mean_degree = args.number("degree", options.mean_degree);
    options.mixing = args.number("mixing", options.mixing);
    options.degree_skew = args.number("skew", options.degree_skew);
    if (args.has("features"))
        options.features = args.has("dense") ? planted_features::dense : planted_features::words;
    options.feature_columns = args.number("feature-count", options.feature_columns);
    options.words_per_vertex = args.number("words", options.words_per_vertex);
    options.signal = args.number("signal", options.signal);
    return options;
}

bgl_wcgcn::planted_sequence_options read_sequence_options(const arguments& args)
{
    const auto count = [&](const char* name) { return args.number<std::size_t>(name, 0); };
    return {.start = read_planted_options(args),
            .snapshots = count("snapshots"),
            .births = count("births"),
            .deaths = count("deaths"),
            .merges = count("merges"),
            .splits = count("splits"),
            .growths = count("growths"),
            .shrinkages = count("shrinkages"),
            .switching = args.number("switching", 0.0),
            .drift = count("drift")};
}

option_group change_options()
{
    return {"Change, with --snapshots",
            {{"births", "N", "communities of new vertices"},
             {"deaths", "N", "communities whose members leave"},
             {"merges", "N", "of two communities"},
             {"splits", "N", "into two"},
             {"growths", "N", "by half"},
             {"shrinkages", "N", "by a third"},
             {"switching", "X",
              "a vertex's chance, in each snapshot, to set out for another community"},
             {"drift", "N", "for so many snapshots, ever more of its edges go ahead of it"},
             {"events", "FILE", "write the planted events", file_use::written}}};
}

/// Writes planted graphs to the files that the options name; with a time column for a sequence.
class planted_files {
public:
    explicit planted_files(session& run)
        : run_(run), timed_(run.args().has("snapshots")), edges_(run.output())
    {
        end_row(edges_.cell("source").cell("target"), "time");
        if (run.args().has("truth")) {
            start_row(truth_.emplace(run.output("truth")), "vertex", "time");
            truth_->cell("community").end_row();
        }
        if (run.args().has("events"))
            events_.emplace(run.output("events"));
    }

    void add(const bgl_wcgcn::planted_snapshot& drawn)
    {
        const std::string time = std::to_string(snapshots_++);
        const auto id = [&](std::size_t v) { return std::to_string(drawn.keys[v]); };
        for (const auto& [u, v] : drawn.graph.edges())
            end_row(edges_.cell(id(u)).cell(id(v)), time);
        edge_count_ += drawn.graph.adjacency.entries() / 2;
        vertex_count_ = std::max<std::size_t>(vertex_count_, drawn.keys.back() + 1);

        for (std::size_t v = 0; truth_ && v < drawn.keys.size(); ++v) {
            start_row(*truth_, id(v), time);
            truth_->cell(std::to_string(drawn.graph.community[v])).end_row();
        }
        for (std::size_t i = 0; events_ && i < drawn.events.size(); ++i)
            events_->add(time,
                         with_names(drawn.events[i], [](auto k) { return std::to_string(k); }));
        if (io::extension_of(run_.args().text("features")) == "mtx")
            write_matrix(drawn.graph.features);
        else if (run_.args().has("features"))
            add_feature_rows(drawn, time);
    }

    void sum_up() const
    {
        run_.report()["counts"] = {
            {"vertices", vertex_count_}, {"edges", edge_count_}, {"snapshots", snapshots_}};
        run_.say(io::counted(vertex_count_, "vertex", "vertices") + " and " +
                 io::counted(edge_count_, "edge") +
                 (timed_ ? " in " + io::counted(snapshots_, "snapshot") : ""));
    }

private:
    void start_row(io::table_writer& table, std::string_view id, std::string_view time) const
    {
        table.cell(id);
        if (timed_)
            table.cell(time);
    }

    void end_row(io::table_writer& table, std::string_view time) const
    {
        (timed_ ? table.cell(time) : table).end_row();
    }

    void write_matrix(const bgl_wcgcn::sparse_matrix& features)
    {
        io::output_file& file = run_.output("features");
        file.write("%%MatrixMarket matrix coordinate real general\n" +
                   std::to_string(features.rows()) + ' ' + std::to_string(features.columns) + ' ' +
                   std::to_string(features.entries()) + '\n');
        for (std::size_t v = 0; v < features.rows(); ++v) {
            features.for_each_in_row(v, [&](std::size_t column, float value) {
                file.write(std::to_string(v + 1) + ' ' + std::to_string(column + 1) + ' ' +
                           io::shortest(value) + '\n');
            });
        }
    }

    void add_feature_rows(const bgl_wcgcn::planted_snapshot& drawn, const std::string& time)
    {
        const bgl_wcgcn::sparse_matrix& features = drawn.graph.features;
        if (!features_) {
            start_row(features_.emplace(run_.output("features")), "vertex", "time");
            for (std::size_t column = 1; column <= features.columns; ++column)
                features_->cell('x' + std::to_string(column));
            features_->end_row();
        }
        for (std::size_t v = 0; v < features.rows(); ++v) {
            std::vector<float> row(features.columns);
            features.for_each_in_row(v,
                                     [&](std::size_t column, float value) { row[column] = value; });
            start_row(*features_, std::to_string(drawn.keys[v]), time);
            for (const float value : row)
                features_->cell(io::shortest(value));
            features_->end_row();
        }
    }

    session& run_;
    bool timed_;
    io::table_writer edges_;
    std::optional<io::table_writer> truth_;
    std::optional<io::table_writer> features_;
    std::optional<event_table> events_;
    std::size_t snapshots_ = 0;
    std::size_t vertex_count_ = 0;
    std::size_t edge_count_ = 0;
};

void run_generate(session& run)
{
    const arguments& args = run.args();
    for (const option& each : change_options().options)
        args.needs(each.name, "snapshots");
    const std::string feature_format = io::extension_of(args.text("features"));
    if (feature_format == "npy" || (feature_format == "mtx" && args.has("snapshots")))
        args.refuse("features", "the name of a table, or for one graph of a .mtx file");
    const bgl_wcgcn::planted_sequence_options options = read_sequence_options(args);

    planted_files files(run);
    const auto write = [&](const bgl_wcgcn::planted_snapshot& drawn) {
        run.lap("compute");
        files.add(drawn);
        run.lap("write");
    };
    try {
        if (args.has("snapshots")) {
            bgl_wcgcn::plant_sequence(options, run.seed(), write);
        } else {
            bgl_wcgcn::planted_snapshot only{bgl_wcgcn::plant_graph(options.start, run.seed())};
            only.keys.resize(only.graph.vertices());
            std::iota(only.keys.begin(), only.keys.end(), 0);
            write(only);
        }
    } catch (const std::invalid_argument& error) {
        throw usage_error(error.what());
    }
    files.sum_up();
}

} // namespace

command generate_command()
{
    const option_group graph{
        "Graph",
        {{"vertices", "N", "at the start (default 400)"},
         {"communities", "K", "of equal size (default 4)"},
         {"sizes", "LIST", "or the size of each community"},
         {"degree", "X", "the mean (default 10)"},
         {"mixing", "X", "the share of edges between communities (default 0.2)"},
         {"skew", "X", "of the degrees, from 0 (default) to below 1"},
         {"snapshots", "N", "draw a sequence, and give each table a time column"},
         {"truth", "FILE", "write each vertex's community", file_use::written}}};
    const option_group features{
        "Features",
        {output_option("features", "write a table of them, or a matrix if the name ends in .mtx",
                       {"csv", "tsv", "mtx"}),
         {"feature-count", "N", "columns (default 200)"},
         {"words", "N", "drawn for each vertex (default 20)"},
         {"dense", "", "signed numbers in every column, in place of words"},
         {"signal", "X", "how much they say of the community, from 0 to 1 (default 0.3)"}}};
    return {"generate",
            "",
            "Draw a graph, or a sequence of them, with planted communities",
            {"wcgcn generate --vertices 1000 --communities 5 --output edges.tsv --truth truth.tsv",
             "wcgcn generate --snapshots 12 --merges 1 --splits 1 --output edges.tsv --events "
             "events.tsv"},
            {graph, features, change_options(), common_options()},
            run_generate};
}

} // namespace wcgcn
