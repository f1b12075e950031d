// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_TESTS_ADAPTORS_IO_SUPPORT_HPP
#define BGL_WCGCN_TESTS_ADAPTORS_IO_SUPPORT_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <boost/test/unit_test.hpp>
#include <unistd.h>

#include <fstream>

namespace io = bgl_wcgcn::io;

/// A file as the readers would have it, had these bytes been on the disk.
inline io::input_file file_of(std::string bytes, std::string name = "in.txt")
{
    io::input_file file{std::move(name), std::move(bytes)};
    io::decode_text(file);
    return file;
}

struct temporary_file {
    std::filesystem::path path;

    temporary_file(const std::string& bytes, const std::string& extension)
        : path(std::filesystem::temp_directory_path() /
               (std::to_string(::getpid()) + '.' + extension))
    {
        std::ofstream(path, std::ios::binary) << bytes;
    }

    ~temporary_file() { std::remove(path.c_str()); }
    temporary_file(const temporary_file&) = delete;
    temporary_file& operator=(const temporary_file&) = delete;
};

inline std::string sample_path(const std::string& name)
{
    return SAMPLES_FOLDER "/" + name;
}

/// The edges under the graph rules, then the vertices that have none: "a-b:2.5 b-c d".
inline std::string spelled(const io::graph_file& graph)
{
    const bgl_wcgcn::sparse_matrix adjacency = graph.adjacency();
    std::string edges;
    std::string alone;
    for (std::size_t u = 0; u < adjacency.rows(); ++u) {
        if (adjacency.row_size(u) == 0)
            alone += ' ' + graph.ids[u];
        adjacency.for_each_in_row(u, [&](std::size_t v, float weight) {
            if (u < v)
                edges += ' ' + graph.ids[u] + '-' + graph.ids[v] +
                         (weight == 1 ? "" : ':' + io::shortest(weight));
        });
    }
    return (edges + alone).substr(1);
}

/// Every value of a matrix: "1 0 | 0 2.5".
inline std::string spelled(const bgl_wcgcn::sparse_matrix& matrix)
{
    std::string text;
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        std::vector<float> values(matrix.columns);
        matrix.for_each_in_row(row, [&](std::size_t i, float value) { values.at(i) = value; });
        text += " |";
        for (const float value : values)
            text += ' ' + io::shortest(value);
    }
    return text.substr(3);
}

/// Passes if `read` throws an `input_error` whose message holds `words`.
inline boost::test_tools::predicate_result refuses(const std::function<void()>& read,
                                                   std::string_view words)
{
    std::string message = "nothing was refused";
    try {
        read();
    } catch (const io::input_error& error) {
        message = error.what();
    }
    boost::test_tools::predicate_result result(message.find(words) != std::string::npos);
    result.message() << message;
    return result;
}

#endif
