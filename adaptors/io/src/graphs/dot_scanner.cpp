// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/graphs/dot_scanner.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <utility>

namespace bgl_wcgcn::io::detail {
namespace {

bool is_word_byte(char c)
{
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           c == '.' || (c & 0x80) != 0;
}

} // namespace

dot_scanner::dot_scanner(const input_file& file) : file_(&file), rest_(file.bytes)
{
    advance();
}

bool dot_scanner::accept(std::string_view mark)
{
    if (!sees(mark))
        return false;
    advance();
    return true;
}

void dot_scanner::expect(std::string_view mark)
{
    if (!accept(mark))
        fail_expecting(mark.empty() ? "the end of the file" : in_quotes(mark));
}

std::string dot_scanner::take_id()
{
    if (!is_id_)
        fail_expecting("a name");
    std::string id = std::move(text_);
    advance();
    return id;
}

void dot_scanner::fail_expecting(const std::string& wanted) const
{
    file_->fail_at(position_, "expected " + wanted + ", not " +
                                  (sees("") ? "the end of the file" : in_quotes(text_)) +
                                  "; mend the DOT text");
}

void dot_scanner::advance()
{
    skip_space_and_comments();
    position_ = rest_.data();
    text_.clear();
    is_id_ = true;
    if (rest_.starts_with('"')) {
        scan_quoted();
    } else if (rest_.starts_with('<')) {
        scan_html();
    } else if (!rest_.empty() && (is_word_byte(rest_[0]) || (rest_.size() > 1 && rest_[0] == '-' &&
                                                             is_word_byte(rest_[1])))) {
        scan_bare();
    } else {
        is_id_ = false;
        text_ += rest_.substr(0, rest_.starts_with("--") || rest_.starts_with("->") ? 2 : 1);
        rest_.remove_prefix(text_.size());
    }
}

void dot_scanner::skip_space_and_comments()
{
    while (!rest_.empty()) {
        if (is_blank(rest_[0]) || rest_[0] == '\n') {
            rest_.remove_prefix(1);
        } else if (rest_[0] == '#' || rest_.starts_with("//")) {
            take_line(rest_);
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos)
                file_->fail_at(rest_.data(), "a comment is never closed; add */");
            rest_.remove_prefix(end + 2);
        } else {
            return;
        }
    }
}

/// Only `\"` and a backslash before a line end are escapes; `+` joins strings.
void dot_scanner::scan_quoted()
{
    while (rest_.starts_with('"')) {
        std::size_t i = 1;
        for (; i < rest_.size() && rest_[i] != '"'; ++i) {
            const bool escape = rest_[i] == '\\' && i + 1 < rest_.size();
            if (!escape)
                text_ += rest_[i];
            else if (rest_[++i] == '"')
                text_ += '"';
            else if (rest_[i] != '\n')
                text_ += rest_.substr(i - 1, 2);
        }
        if (i == rest_.size())
            file_->fail_at(position_, "a string is never closed; add the quote");
        rest_.remove_prefix(i + 1);
        skip_space_and_comments();
        if (!rest_.starts_with('+'))
            return;
        rest_.remove_prefix(1);
        skip_space_and_comments();
    }
    file_->fail_at(rest_.data(), "expected a string after '+'; mend the DOT text");
}

void dot_scanner::scan_html()
{
    std::size_t end = 1;
    for (std::size_t open = 1; open != 0; ++end) {
        end = rest_.find_first_of("<>", end);
        if (end == std::string_view::npos)
            file_->fail_at(position_, "an HTML string is never closed; add the >");
        open = rest_[end] == '<' ? open + 1 : open - 1;
    }
    text_ += rest_.substr(1, end - 2);
    rest_.remove_prefix(end);
}

/// Graphviz would cut `2b` and `1e-3` in two, which no writer means; they are kept whole.
void dot_scanner::scan_bare()
{
    const auto is_exponent_sign = [&](std::size_t i) {
        return (rest_[i] == '-' || rest_[i] == '+') &&
               (rest_[i - 1] == 'e' || rest_[i - 1] == 'E') && i + 1 < rest_.size() &&
               is_digit(rest_[i + 1]) && is_digit(rest_[0]);
    };
    std::size_t end = 1;
    while (end < rest_.size() && (is_word_byte(rest_[end]) || is_exponent_sign(end)))
        ++end;
    text_ += rest_.substr(0, end);
    rest_.remove_prefix(end);
    const std::string word = lower_case(text_);
    for (const char* keyword : {"strict", "graph", "digraph", "subgraph", "node", "edge"}) {
        if (word == keyword) {
            text_ = word;
            is_id_ = false;
        }
    }
}

} // namespace bgl_wcgcn::io::detail
