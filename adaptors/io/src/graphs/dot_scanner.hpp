// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_DOT_SCANNER_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_DOT_SCANNER_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>

namespace bgl_wcgcn::io::detail {

/// The tokens of Graphviz's DOT language, with one in view.
class dot_scanner {
public:
    explicit dot_scanner(const input_file& file);

    /// Whether the token in view is this keyword, in any case, or this punctuation; "" is the end.
    bool sees(std::string_view mark) const { return !is_id_ && text_ == mark; }
    bool sees_id() const { return is_id_; }
    const char* position() const { return position_; }

    /// Passes the token if it is `mark`.
    bool accept(std::string_view mark);
    void expect(std::string_view mark);
    std::string take_id();

    [[noreturn]] void fail_expecting(const std::string& wanted) const;

private:
    void advance();
    void skip_space_and_comments();
    void scan_quoted();
    void scan_html();
    void scan_bare();

    const input_file* file_;
    std::string_view rest_;
    const char* position_ = nullptr;
    std::string text_;
    bool is_id_ = false;
};

} // namespace bgl_wcgcn::io::detail

#endif
