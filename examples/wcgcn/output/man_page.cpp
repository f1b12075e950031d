// SPDX-License-Identifier: BSL-1.0

#include "output/man_page.hpp"

namespace wcgcn {
namespace {

constexpr const char* man_opening = ".TH WCGCN 1 \"\" \"wcgcn " WCGCN_VERSION R"(" "User Commands"
.SH NAME
wcgcn \- find the communities of a graph from a few labelled vertices, or none
.SH SYNOPSIS
.B wcgcn
.I command
.RI [ file ]
.RI [ options ]
.br
.B wcgcn
.RI [ command ]
.B \-\-help
.br
.B wcgcn \-\-version
.SH DESCRIPTION
.B wcgcn
reads a graph as an edge list, GML, GraphML, DOT, Pajek, METIS or Matrix Market,
with optional features and labels of its vertices.
Any input may be gzipped.
It writes a table to the standard output and a summary to the standard error.
The same input and seed give the same bytes, whatever the number of threads.
What a file leaves ambiguous is refused, with the option that settles it.
)";

constexpr const char* man_closing = R"(.SH EXIT STATUS
0 on success, 1 for bad input or a failure to write, and 2 for a wrong call.
A failure leaves existing output files as they were.
.SH SEE ALSO
.I command.md
and
.I file_formats.md
in the manual of bgl_wcgcn.
)";

std::string roff_line(std::string_view text)
{
    std::string line = "\\&";
    for (const char c : text)
        line += c == '-' ? "\\-" : c == '\\' ? "\\e" : std::string(1, c);
    return line + '\n';
}

std::string man_section(const command& described)
{
    std::string text = ".SH \"wcgcn " + described.name + ' ' + described.operand + "\"\n" +
                       roff_line(described.summary + '.') + ".PP\n.EX\n";
    for (const std::string& example : described.examples)
        text += roff_line(example);
    text += ".EE\n";
    for (const option_group& group : described.groups) {
        text += ".SS " + roff_line(group.title);
        for (const option& each : group.options)
            text += ".TP\n" + std::string(each.value.empty() ? ".B " : ".BI ") +
                    roff_line("--" + each.name +
                              (each.value.empty() ? "" : " \" " + each.value + '"')) +
                    roff_line(each.help);
    }
    return text;
}

} // namespace

std::string man_page(const std::vector<command>& commands)
{
    std::string text = man_opening;
    for (const command& each : commands)
        text += man_section(each);
    return text + man_closing;
}

} // namespace wcgcn
