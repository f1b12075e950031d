// SPDX-License-Identifier: BSL-1.0

#include "support.hpp"

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>
#include <bgl_wcgcn/adaptors/io/write_graphml.hpp>

#include <unistd.h>

BOOST_AUTO_TEST_SUITE(writers)

io::input_file written(const std::string& name, const std::function<void(io::output_file&)>& write)
{
    const auto path = std::filesystem::temp_directory_path() / (std::to_string(::getpid()) + name);
    io::output_file file(path);
    write(file);
    BOOST_TEST(!exists(path));
    file.commit();
    io::input_file read = io::read_text_file(path);
    remove(path);
    return read;
}

BOOST_AUTO_TEST_CASE(awkward_ids_survive_each_kind_of_output)
{
    const std::vector<std::string> ids{"=1+1", "'=1",   "'a",   "+1",    "-1",   "-a",
                                       "@a",   "a,b",   "a;=b", "\"a\"", "a\"b", "a\tb",
                                       "a\nb", "{'a'}", "<&>",  "Zoë"};
    for (const char* name : {".csv", ".tsv"}) {
        const io::graph_file graph = io::parse_graph(written(name, [&](io::output_file& file) {
            io::table_writer table(file);
            table.row({"source", "target", "weight"});
            for (std::size_t i = 1; i < ids.size(); ++i)
                table.row({ids[i - 1], ids[i], "0.1"});
        }));
        BOOST_TEST((graph.ids == io::vertex_ids(ids)), name);
        const auto xml = written(".graphml", [&](auto& file) { io::write_graphml(file, graph); });
        BOOST_TEST(spelled(io::parse_graph(xml)) == spelled(graph));
    }
}

BOOST_AUTO_TEST_CASE(a_csv_file_holds_no_formula)
{
    const auto file = written(".CSV", [](io::output_file& output) {
        io::table_writer(output).row({"=A1", "+A1", "-A1", "@A1", "\t=A1", "a;=A1", "-1.5", "a"});
    });
    BOOST_TEST(file.bytes == "'=A1,'+A1,'-A1,'@A1,\"'\t=A1\",\"a;=A1\",-1.5,a\n");
}

BOOST_AUTO_TEST_CASE(rows_made_side_by_side_keep_their_order)
{
    constexpr std::size_t count = 40'001;
    std::string expected = "n\n";
    for (std::size_t i = 0; i < count; ++i)
        expected += std::to_string(i) + '\n';
    for (const unsigned threads : {1, 2}) {
        const auto file = written(".tsv", [&](io::output_file& output) {
            io::table_writer table(output);
            table.row({"n"});
            table.rows(
                count, [](io::table_writer& row, std::size_t i) { row.row({std::to_string(i)}); },
                threads);
        });
        BOOST_CHECK(file.bytes == expected);
    }
}

BOOST_AUTO_TEST_SUITE_END()
