// SPDX-License-Identifier: BSL-1.0

// Pajek's .net and .paj: sections that start with an asterisk, over vertices numbered from 1. A
// project's partitions and vectors become attributes.

#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>

namespace bgl_wcgcn::io::detail {
namespace {

class pajek_parser {
public:
    pajek_parser(const input_file& file, const read_options& options)
        : file_(&file), graph_(file, options)
    {
    }

    graph_file parse() &&
    {
        for (std::string_view rest = file_->bytes; !rest.empty();) {
            const std::string_view line = trimmed(take_line(rest));
            if (line.empty() || line[0] == '%' || line[0] == '#')
                continue;
            if (line[0] == '*')
                open_section(line);
            else if (skips_)
                continue;
            else if (!list_name_.empty())
                parse_list_values(line);
            else if (count_ == 0)
                file_->fail_at(
                    line.data(),
                    "expected '*Vertices' and their number; if this is not Pajek, pass --format");
            else if (section_ == "*vertices")
                parse_vertex(line);
            else if (section_ == "*matrix")
                parse_matrix_values(line);
            else if (section_.ends_with("list"))
                parse_neighbours(line);
            else
                parse_edge(line);
        }
        close_section();
        return std::move(graph_).finish("Pajek");
    }

private:
    void open_section(std::string_view line)
    {
        const char* const start = line.data();
        const std::string name = lower_case(take_word(line));
        if (name == "*description" || (name == "*vertices" && (skips_ || !list_name_.empty())))
            return;
        close_section();
        section_start_ = start;
        section_ = name;
        skips_ = name == "*cluster" || name == "*permutation" || name == "*hierarchy";
        if (count_ != 0 && (name == "*partition" || name == "*vector"))
            list_name_ = name_of_list(trimmed(line), name.substr(1));
        if (skips_ || !list_name_.empty())
            return;
        const bool of_edges = section_ == "*arcs" || section_ == "*edges" ||
                              section_ == "*arcslist" || section_ == "*edgeslist" ||
                              section_ == "*matrix";
        if (section_ == "*vertices" && count_ == 0) {
            count_ = declared_size(*file_, take_word(line), "vertices", limits::unlisted_vertices);
            graph_.declare_numbered(count_);
            const auto first_mode = to_number<std::size_t>(take_word(line));
            matrix_left_ = first_mode && *first_mode < count_ ? *first_mode : 0;
            matrix_rows_ = matrix_left_ == 0 ? count_ : matrix_left_;
        } else if (count_ == 0 ? section_ != "*network" : !of_edges) {
            file_->fail_at(section_start_,
                           "the section " + in_quotes(section_) +
                               " is not read here; keep one network, and then its partitions");
        }
    }

    /// Pajek names a list after the file that it came from.
    static std::string name_of_list(std::string_view words, const std::string& otherwise)
    {
        if (words.size() > 1 && words.starts_with('"') && words.ends_with('"'))
            words = words.substr(1, words.size() - 2);
        words.remove_suffix(words.ends_with(".clu") || words.ends_with(".vec") ? 4 : 0);
        return words.empty() ? otherwise : std::string(words);
    }

    void parse_list_values(std::string_view line)
    {
        constexpr std::string_view unknown[]{"9999998", "999999997", "999999998", "999999999"};
        for (; !line.empty(); ++list_values_) {
            if (const std::string_view value = take_word(line);
                list_values_ < count_ && std::ranges::count(unknown, value) == 0)
                graph_.set(static_cast<std::uint32_t>(list_values_), list_name_, value);
        }
    }

    void close_section()
    {
        if (!std::exchange(list_name_, {}).empty() && std::exchange(list_values_, 0) != count_)
            file_->fail_at(section_start_, "this list must hold " + counted(count_, "value") +
                                               ", one a vertex; mend it");
        const std::size_t values = matrix_rows_ * (count_ - matrix_left_);
        if (section_ == "*matrix" && std::exchange(matrix_values_, 0) != values)
            file_->fail_at(section_start_,
                           "this matrix must hold " + counted(values, "value") + "; mend it");
    }

    std::uint32_t take_vertex(std::string_view& line) const
    {
        return checked_index(*file_, take_word(line), count_, "vertex");
    }

    void parse_vertex(std::string_view line)
    {
        const std::uint32_t vertex = take_vertex(line);
        line = trimmed(line);
        if (line.starts_with('"'))
            graph_.set(vertex, "label", line.substr(1, line.find('"', 1) - 1));
        else if (!line.empty())
            graph_.set(vertex, "label", take_word(line));
    }

    void parse_edge(std::string_view line)
    {
        if (std::string_view rest = line; take_word(rest).ends_with(':')) // The relation's number.
            line = rest;
        const std::uint32_t source = take_vertex(line);
        const std::uint32_t target = take_vertex(line);
        std::string_view weight = take_word(line);
        constexpr std::string_view of_drawing =
            " w c p s a ap l lp lr lphi lc la fos font h1 h2 a1 k1 a2 k2 ";
        if (weight.starts_with('[') ||
            of_drawing.find(' ' + lower_case(weight) + ' ') != std::string_view::npos)
            weight = {};
        graph_.add_edge(source, target, section_ == "*arcs",
                        weight.empty() ? std::nullopt : std::optional(weight), line.data());
    }

    void parse_neighbours(std::string_view line)
    {
        const std::uint32_t source = take_vertex(line);
        while (!line.empty())
            graph_.add_edge(source, take_vertex(line), section_ == "*arcslist", {}, nullptr);
    }

    /// In a two-mode network the rows are the first mode and the columns the second.
    void parse_matrix_values(std::string_view line)
    {
        const std::size_t width = count_ - matrix_left_;
        for (; !line.empty(); ++matrix_values_) {
            const std::string_view word = take_word(line);
            if (to_number<double>(word) != 0.0 && matrix_values_ / width < matrix_rows_)
                graph_.add_edge(static_cast<std::uint32_t>(matrix_values_ / width),
                                static_cast<std::uint32_t>(matrix_left_ + matrix_values_ % width),
                                true, word, word.data());
        }
    }

    const input_file* file_;
    graph_builder graph_;
    std::string section_;
    const char* section_start_ = nullptr;
    bool skips_ = false;
    std::string list_name_; ///< Of the partition or vector being read.
    std::size_t list_values_ = 0;
    std::size_t count_ = 0;
    std::size_t matrix_rows_ = 0;
    std::size_t matrix_left_ = 0;
    std::size_t matrix_values_ = 0;
};

} // namespace

graph_file parse_pajek(const input_file& file, const read_options& options)
{
    return pajek_parser(file, options).parse();
}

} // namespace bgl_wcgcn::io::detail
