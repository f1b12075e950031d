// SPDX-License-Identifier: BSL-1.0

#include "support.hpp"

#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/text_blocks.hpp>

BOOST_AUTO_TEST_SUITE(matrices)

std::string market(const std::string& rest_of_file)
{
    return spelled(io::parse_matrix_market(file_of("%%MatrixMarket matrix " + rest_of_file)));
}

std::string npy(const std::string& type, const std::string& order_and_shape, std::string_view data)
{
    const std::string header =
        "{'descr': '" + type + "', 'fortran_order': " + order_and_shape + '}';
    std::string bytes("\x93NUMPY\x01\0\0\0", 10);
    bytes[8] = static_cast<char>(header.size());
    const io::input_file file{"in.npy", bytes + header + std::string(data)};
    std::string adopted = spelled(io::adopt_npy(file).to_sparse());
    BOOST_TEST(spelled(io::parse_npy(file)) == adopted);
    return adopted;
}

BOOST_AUTO_TEST_CASE(matrix_market_in_each_layout)
{
    BOOST_TEST(market("coordinate real general\n2 2 3\n2 2 -1\n1 2 0.5\n2 2 3\n") == "0 0.5 | 0 2");
    BOOST_TEST(market("coordinate pattern symmetric\n2 2 2\n1 1\n2 1\n") == "1 1 | 1 0");
    BOOST_TEST(market("coordinate pattern general\n2 3 7\n1 3\n1 1\n% Note\n2  2\n01 2\n2 3\n2 3\n"
                      "2 1\n% The last lines take the general rules.\n") == "1 1 1 | 1 1 2");
    BOOST_TEST(market("array integer general\n2 3\n1\n2\n3\n4\n5\n6\n") == "1 3 5 | 2 4 6");
    BOOST_TEST(market("array real symmetric\n2 2\n1\n2\n3\n") == "1 2 | 2 3");
    BOOST_TEST(market("array real skew-symmetric\n2 2\n5\n") == "0 -5 | 5 0");
}

BOOST_AUTO_TEST_CASE(damaged_matrix_market)
{
    const auto refused = [](const std::string& text, std::string_view words) {
        return refuses([&] { market(text + "% The last lines take the general rules.\n"); }, words);
    };
    BOOST_TEST(refused("coordinate complex general\n", ":1: '%%MatrixMarket"));
    BOOST_TEST(refused("coordinate pattern general\n2 2 2\n1 1\n0 1\n", ":4: expected a row"));
    BOOST_TEST(refused("coordinate pattern general\n2 2 1\n1 3\n", ":3: expected a column"));
    BOOST_TEST(refused("coordinate pattern general\n2 2 1\n1 1 5\n", ":3: '5' follows"));
    BOOST_TEST(refused("coordinate real general\n2 2 1\n1 1 nan\n", ":3: the value 'nan'"));
    BOOST_TEST(refused("coordinate real general\n2 2 2\n1 1 1\n", ":2: the header promises 2"));
}

bgl_wcgcn::sparse_matrix read_from_disk(const std::string& bytes)
{
    return io::read_matrix_market(temporary_file(bytes, "mtx").path).to_sparse();
}

BOOST_AUTO_TEST_CASE(matrix_market_of_several_blocks)
{
    // Long lines make a small matrix fill three blocks.
    constexpr std::uint32_t side = 200;
    const std::string end =
        std::string(2 * io::detail::bytes_in_block / (side * side) + 40, ' ') + "\r\n";
    std::string array = "%%MatrixMarket matrix array real general\n200 200\n";
    std::string entries;
    bgl_wcgcn::sparse_matrix expected{.columns = side};
    for (std::uint32_t i = 0; i < side; ++i, expected.end_row()) {
        for (std::uint32_t j = 0; j < side; ++j) {
            expected.append(j, static_cast<float>(1 + i + 1000 * j));
            array += std::to_string(1 + j + 1000 * i) + end;
            entries += std::to_string(j + 1) + ' ' + std::to_string(i + 1) + ' ' +
                       std::to_string(1 + j + 1000 * i) + end;
        }
    }
    const std::string banner = "%%MatrixMarket matrix coordinate real general\n";
    BOOST_CHECK(read_from_disk(array) == expected);
    BOOST_CHECK(read_from_disk(banner + "200 200 40000\n" + entries) == expected);
    std::string notes;
    while (notes.size() < 2 * io::detail::bytes_in_block)
        notes += '%' + end;
    BOOST_TEST(spelled(read_from_disk(banner + notes + "1 2 1\n1 2 3")) == "0 3");
    BOOST_TEST(refuses([&] { read_from_disk(banner); }, "ends before the size line"));
    expected.columns = 30'000'000; // More than one block may declare.
    BOOST_CHECK(read_from_disk(banner + "200 30000000 40000\n" + entries) == expected);
    BOOST_TEST(refuses([&] { read_from_disk(array + "1\n"); }, ":2: the header promises 40000"));
    BOOST_TEST(refuses([&] { read_from_disk(array + "x"); }, ":40003: the value 'x'"));
    BOOST_TEST(
        refuses([&] { read_from_disk(banner + "1 1 2\n1 1 3e38\n1 1 3e38\n"); }, "add up to more"));
}

BOOST_AUTO_TEST_CASE(numpy_arrays)
{
    using namespace std::string_view_literals;
    BOOST_TEST(spelled(io::parse_npy(io::read_binary_file(sample_path("matrix.npy")))) ==
               "1 0 -2.5 | 0 0.5 3");
    BOOST_TEST(npy("|i1", "True, 'shape': (2, 2)", "\x01\x02\x03\xff") == "1 3 | 2 -1");
    BOOST_TEST(npy(">u2", "False, 'shape': (2,)", "\x01\0\0\x02"sv) == "256 | 2");
    BOOST_TEST(npy("<f2", "False, 'shape': (1, 2)", "\0\x3c\0\xc1"sv) == "1 -2.5");
    BOOST_TEST(npy("<f8", "False, 'shape': (1, 1)", "\0\0\0\0\0\0\xe0\x3f"sv) == "0.5");
    // The floats are aligned after one of these headers.
    for (const std::string space : {"", " ", "  ", "   "}) {
        BOOST_TEST(npy("<f4", space + "True, 'shape': (2, 2)",
                       "\0\0\x80\x3f\0\0\0\x40\0\0\0\0\0\0\0\xbf"sv) == "1 0 | 2 -0.5");
    }
    BOOST_TEST(refuses([] { npy("<f2", "False, 'shape': (1,)", "\0\x7e"sv); }, "[0, 0] is not"));
    BOOST_TEST(refuses([] { npy("|O", "False, 'shape': (1,)", "pickle"); }, "of type '|O'"));
    BOOST_TEST(refuses([] { npy("|u1", "False, 'shape': (1, 1, 1)", "a"); }, "has the shape"));
    BOOST_TEST(refuses([] { npy("|u1", "False, 'shape': (3, 1)", "ab"); }, "holds 2 values"));
}

BOOST_AUTO_TEST_CASE(rows_find_their_vertices)
{
    const auto aligned = [](const io::input_file& file, std::optional<unsigned> first_id = {}) {
        io::graph_file graph = io::parse_graph(file);
        const bgl_wcgcn::sparse_matrix rows{1, {0, 1, 2, 3}, {0, 0, 0}, {10, 20, 30}};
        const std::string values =
            spelled(io::align_rows(rows, "x", graph, {.first_id = first_id}));
        return spelled(graph) + " have " + values;
    };
    BOOST_TEST(aligned(file_of("graph { c -- a; b }", "in.gv")) == "a-c b have 20 | 30 | 10");
    BOOST_TEST(aligned(file_of("0 1")) == "0-1 2 have 10 | 20 | 30");
    BOOST_TEST(aligned(file_of("2 3")) == "2-3 1 have 10 | 20 | 30");
    BOOST_TEST(aligned(file_of("1 2"), 0) == "1-2 0 have 10 | 20 | 30");
    BOOST_TEST(aligned(file_of("1 2"), 1) == "1-2 3 have 10 | 20 | 30");
    BOOST_TEST(refuses([&] { aligned(file_of("1 2")); }, "pass --first-id"));
    BOOST_TEST(refuses([&] { aligned(file_of("0 3")); }, "give a row to each id"));
    BOOST_TEST(refuses([&] { aligned(file_of("u,v\na,b")); }, "match no vertex"));
}

BOOST_AUTO_TEST_SUITE_END()
