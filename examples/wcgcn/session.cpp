// SPDX-License-Identifier: BSL-1.0

#include "session.hpp"

#include "signals.hpp"

#include <bgl_wcgcn/adaptors/io/format_names.hpp>
#include <bgl_wcgcn/adaptors/io/input_file.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>
#include <utility>

namespace wcgcn {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& a, const fs::path& b)
{
    std::error_code unknown;
    if (fs::exists(a, unknown))
        return fs::is_regular_file(a, unknown) && fs::equivalent(a, b, unknown);
    return fs::weakly_canonical(fs::absolute(a), unknown) ==
           fs::weakly_canonical(fs::absolute(b), unknown);
}

/// An extension that names a format gets that format, or a refusal.
void check_format(const option& output, const fs::path& path)
{
    const std::string extension = io::extension_of(path);
    const std::string_view format =
        extension == "csv" || extension == "tsv" ? "table" : io::format_of_extension(extension);
    if (format.empty() ||
        std::ranges::count(output.formats, extension == "htm" ? "html" : extension) != 0)
        return;
    std::string choices;
    for (const std::string& each : output.formats)
        choices += (choices.empty()                   ? "end the name in ."
                    : &each == &output.formats.back() ? " or ."
                                                      : ", .") +
                   each;
    throw usage_error("--" + output.name + " cannot write the " + std::string(format) +
                      " format; " + (choices.empty() ? "choose another extension" : choices));
}

void check_outputs(const command& called, const arguments& args)
{
    std::vector<std::pair<std::string, std::string>> files;
    std::vector<option> outputs;
    if (!called.operand.empty())
        files.emplace_back("the " + called.operand, args.operand());
    for (const option& each : called.options()) {
        for (const std::string& path : args.all(each.name)) {
            if (each.file != file_use::none)
                files.emplace_back("--" + each.name, path);
            if (each.file == file_use::written)
                outputs.push_back(each);
        }
    }
    for (const option& output : outputs) {
        const fs::path path = args.text(output.name);
        for (const auto& [name, other] : files) {
            if (name != "--" + output.name && name != "--" + output.replaces && path != "-" &&
                is_same_file(path, other))
                throw usage_error("--" + output.name + " would overwrite " + name + " file " +
                                  io::in_quotes(other) + "; choose another name");
        }
        if (io::lower_case(path.extension().string()) == ".gz")
            throw usage_error("--" + output.name + " is not written gzipped; drop the .gz");
        check_format(output, path);
    }
    // Better to learn of a missing folder now than after the computation. Opening a pipe would
    // block.
    for (const option& output : outputs) {
        if (std::error_code unknown; !fs::is_fifo(args.text(output.name), unknown))
            io::output_file{args.text(output.name)};
    }
}

} // namespace

option_group common_options()
{
    return {
        "Output and running",
        {{"output", "FILE",
          "write the table here, not to the standard output; with commas if the name ends in .csv",
          file_use::written, false, "previous"},
         output_option("report", "write the options, counts, findings and times as JSON", {"json"}),
         {"seed", "N", "of the random numbers (default 0)"},
         {"threads", "N", "use at most so many (default: one a core); the result is the same"},
         {"quiet", "", "print no progress and no summary"}}};
}

session::session(const command& called, const std::vector<std::string>& words)
    : args_(called, words), report_(std::make_unique<json>())
{
    check_outputs(called, args_);
    report()["version"] = WCGCN_VERSION;
    report()["command"] = called.name;
    json& options = report()["options"];
    if (!called.operand.empty())
        options[io::lower_case(called.operand)] = args_.operand();
    for (const auto& [name, value] : args_.given())
        options[name] = value.empty()                ? json(true)
                        : args_.all(name).size() > 1 ? json(args_.all(name))
                                                     : json(value);
    options["seed"] = seed();
    options["threads"] = threads();
    report()["warnings"] = json::array();
}

session::~session()
{
    outputs_.clear();
    forget_temporary_files();
}

void session::say(const std::string& line) const
{
    if (!quiet())
        std::cerr << line + '\n';
}

void session::warn(const std::string& line)
{
    std::cerr << "wcgcn: warning: " + line + '\n';
    report()["warnings"].push_back(line);
}

void session::lap(const std::string& stage)
{
    const auto now = std::chrono::steady_clock::now();
    seconds_[stage] += std::chrono::duration<double>(now - lap_start_).count();
    lap_start_ = now;
    const std::clock_t busy = std::clock();
    cpu_seconds_[stage] +=
        static_cast<double>(busy - std::exchange(busy_before_, busy)) / CLOCKS_PER_SEC;
}

io::output_file& session::output(const std::string& option_name)
{
    io::output_file& file = outputs_.emplace_back(args_.text(option_name));
    remove_on_signal(file.temporary_path());
    return file;
}

void session::finish()
{
    for (io::output_file& file : outputs_)
        file.finish();
    lap("write");
    if (args_.has("report")) {
        report()["seconds"] = seconds_;
        report()["cpu_seconds"] = cpu_seconds_;
        io::output_file& file = output("report");
        file.write(report().dump(2, ' ', false, json::error_handler_t::replace) + '\n');
        file.finish();
    }
    for (io::output_file& file : outputs_)
        file.commit();
}

} // namespace wcgcn
