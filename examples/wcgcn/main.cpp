// SPDX-License-Identifier: BSL-1.0

#include "commands/commands.hpp"
#include "output/man_page.hpp"
#include "session.hpp"
#include "signals.hpp"

#include <bgl_wcgcn/memory_error.hpp>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <iostream>

namespace wcgcn {
namespace {

std::vector<command> all_commands()
{
    return {
        partition_command(), predict_command(),  explain_command(),
        expand_command(),    suggest_command(),  track_command(),
        score_command(),     evaluate_command(), generate_command(),
    };
}

std::string overview(const std::vector<command>& commands)
{
    std::string text =
        "Usage: wcgcn COMMAND [FILE] [OPTIONS]\n"
        "Finds the communities of a graph from a few labelled vertices, or none.\n\n";
    for (const command& each : commands)
        text += "  " + each.name + std::string(12 - each.name.size(), ' ') + each.summary + '\n';
    return text +
           "\n'wcgcn COMMAND --help' shows examples and options; 'wcgcn --version' the version.\n";
}

void print(const std::string& text)
{
    io::output_file standard_output({});
    standard_output.write(text);
    standard_output.commit();
}

void dispatch(std::vector<std::string> words)
{
    const std::vector<command> commands = all_commands();
    const bool wants_help = std::erase(words, "--help") + std::erase(words, "-h") != 0;
    if (words.empty() && wants_help)
        return print(overview(commands));
    if (words.empty())
        throw usage_error("no command is given; see 'wcgcn --help'");
    if (words.front() == "--version")
        return print("wcgcn " WCGCN_VERSION "\n");

    if (words.front() == "--man-page")
        return print(man_page(commands));

    const auto called = std::ranges::find(commands, words.front(), &command::name);
    if (called == commands.end())
        throw usage_error(io::in_quotes(words.front()) + " is not a command; see 'wcgcn --help'");
    if (wants_help)
        return print(help_text(*called));
    try {
        session run(*called, {words.begin() + 1, words.end()});
        called->run(run);
        run.finish();
    } catch (const usage_error& error) {
        throw usage_error(error.what() + ("; see 'wcgcn " + called->name + " --help'"));
    }
}

/// glibc comes to these limits by itself, but only after a short run has spent a twentieth of its
/// time on fresh pages.
void reuse_freed_memory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

int report_failure(const char* cause, int status)
{
    std::cerr << "wcgcn: " << cause << '\n';
    return status;
}

} // namespace
} // namespace wcgcn

int main(int count, char** words)
{
    try {
        wcgcn::reuse_freed_memory();
        wcgcn::handle_signals();
        wcgcn::dispatch({words + 1, words + count});
        return 0;
    } catch (const wcgcn::usage_error& error) {
        return wcgcn::report_failure(error.what(), 2);
    } catch (const bgl_wcgcn::memory_error& error) {
        return wcgcn::report_failure(error.what(), 1);
    } catch (const std::bad_alloc&) {
        return wcgcn::report_failure("out of memory; free some, or use a smaller graph", 1);
    } catch (const std::exception& error) {
        return wcgcn::report_failure(error.what(), 1);
    }
}
