// SPDX-License-Identifier: BSL-1.0

#include "plot/page.hpp"

#include "page_assets.hpp"

#include <bgl_wcgcn/adaptors/io/text.hpp>

namespace wcgcn::plot {
namespace {

std::string plot_extension(const arguments& args)
{
    return io::lower_case(std::filesystem::path(args.text("plot")).extension().string());
}

struct file_writer : pugi::xml_writer {
    explicit file_writer(io::output_file& target) : file(target) {}

    void write(const void* bytes, std::size_t size) override
    {
        file.write({static_cast<const char*>(bytes), size});
    }

    io::output_file& file;
};

} // namespace

option plot_option()
{
    return output_option("plot",
                         "draw the result: a page (FILE.html) or its main picture (FILE.svg)",
                         {"html", "svg"});
}

void check_plot_name(const arguments& args)
{
    const std::string extension = plot_extension(args);
    if (args.has("plot") && extension != ".html" && extension != ".htm" && extension != ".svg")
        throw usage_error("--plot cannot write " + io::in_quotes(args.text("plot")) +
                          "; end the name in .html or .svg");
}

document::document(session& run, const std::string& summary)
    : run_(run), is_page_(plot_extension(run.args()) != ".svg")
{
    if (!is_page_)
        return;
    const element root(tree_.root());
    const std::string title =
        "Communities of " + std::filesystem::path(run.args().operand()).filename().string();
    root.add("title").text(title);
    const element header = root.add("header");
    header.add("h1").text(title);
    header.add("p").text(summary);
    header.add("div", {{"id", "finder"}});
    const element main = root.add("main");
    figure_ = main.add("figure");
    sections_ = main.add("aside");
}

element document::add_section(std::string_view heading, std::string_view explanation) const
{
    const element section = sections_.add("section");
    section.add("h2").text(heading);
    if (!explanation.empty())
        section.add("p").text(explanation);
    return section;
}

void document::write() const
{
    file_writer out(run_.output("plot"));
    constexpr unsigned format =
        pugi::format_raw | pugi::format_no_declaration | pugi::format_skip_control_chars;
    if (is_page_) {
        out.file.write(page_opening);
        tree_.save(out, "", format | pugi::format_no_empty_element_tags);
        out.file.write(page_closing);
    } else {
        tree_.save(out, "", format);
        out.file.write("\n");
    }
}

element add_table(element parent, const std::vector<std::string>& headings)
{
    const element table = parent.add("div", {{"class", "rows"}}).add("table");
    const element row = table.add("thead").add("tr");
    for (const std::string& heading : headings)
        row.add("th").text(heading);
    return table.add("tbody");
}

void add_row(element table, style of, const std::string& community,
             const std::vector<std::string>& cells)
{
    const element row = table.add("tr", {{"data-pick", community}, {"tabindex", 0.0}});
    const element first = row.add("td");
    add_swatch(first, of);
    first.text(community);
    for (const std::string& cell : cells)
        row.add("td").text(cell);
}

} // namespace wcgcn::plot
