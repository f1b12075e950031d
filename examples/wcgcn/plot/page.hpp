// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_PLOT_PAGE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_PLOT_PAGE_HPP

#include "plot/symbols.hpp"
#include "session.hpp"

#include <vector>

namespace wcgcn::plot {

/// --plot.
option plot_option();

/// Refuses a --plot whose name says neither HTML nor SVG, so that no computation is wasted.
void check_plot_name(const arguments& args);

/// What --plot writes: a page that needs no network, or the main picture alone.
class document {
public:
    document(session& run, const std::string& summary);

    bool is_page() const { return is_page_; }

    /// Where the main picture goes.
    element figure() const { return figure_; }

    /// A part of the page beside the main picture.
    element add_section(std::string_view heading, std::string_view explanation = {}) const;

    void write() const;

private:
    session& run_;
    bool is_page_;
    pugi::xml_document tree_;
    element figure_{tree_.root()};
    element sections_{tree_.root()};
};

/// Appends a table with these headings, and returns its body.
element add_table(element parent, const std::vector<std::string>& headings);

/// Appends a row about a community. A click on it picks the community out in the pictures.
void add_row(element table, style of, const std::string& community,
             const std::vector<std::string>& cells);

} // namespace wcgcn::plot

#endif
