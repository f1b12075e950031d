// SPDX-License-Identifier: BSL-1.0

// Pajek's .net: sections that start with an asterisk, over vertices numbered from 1.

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
        close_section();
        section_start_ = line.data();
        section_ = lower_case(take_word(line));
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
                               " is not read here; keep one '*Vertices' and then its edges");
        }
    }

    void close_section()
    {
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
        const std::uint32_t source = take_vertex(line);
        const std::uint32_t target = take_vertex(line);
        const std::string_view weight = take_word(line);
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
