// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_SESSION_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_SESSION_HPP

#include "arguments.hpp"

#include <bgl_wcgcn/adaptors/io/output_file.hpp>

#include <nlohmann/json_fwd.hpp>

#include <chrono>
#include <cstdint>
#include <ctime>
#include <list>
#include <memory>

namespace wcgcn {

using json = nlohmann::ordered_json;

/// --output, --report, --seed, --threads and --quiet.
option_group common_options();

/// One run of a sub-command: its arguments, its messages, its report and its output files.
class session {
public:
    /// Refuses at once an output that is also an input, or that cannot be written.
    session(const command& called, const std::vector<std::string>& words);
    ~session();

    const arguments& args() const { return args_; }
    std::uint64_t seed() const { return args_.number<std::uint64_t>("seed", 0); }
    unsigned threads() const { return args_.number("threads", 0U); }
    bool quiet() const { return args_.has("quiet"); }

    /// A line of the summary, on the standard error.
    void say(const std::string& line) const;

    /// A line that --quiet does not hide, and that the report keeps.
    void warn(const std::string& line);

    json& report() { return *report_; }

    /// Books the time since the last lap to "read", "compute" or "write".
    void lap(const std::string& stage);

    /// Opens the file that an option names; for "output" by default the standard output.
    io::output_file& output(const std::string& option_name = "output");

    /// Writes the report, and only then puts every output in its place.
    void finish();

private:
    arguments args_;
    std::unique_ptr<json> report_;
    std::map<std::string, double> seconds_{{"read", 0}, {"compute", 0}, {"write", 0}};
    std::map<std::string, double> cpu_seconds_{{"read", 0}, {"compute", 0}, {"write", 0}};
    std::clock_t busy_before_ = std::clock();
    std::chrono::steady_clock::time_point lap_start_ = std::chrono::steady_clock::now();
    std::list<io::output_file> outputs_;
};

} // namespace wcgcn

#endif
