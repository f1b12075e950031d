// SPDX-License-Identifier: BSL-1.0

#include "support.hpp"

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/text_blocks.hpp>

BOOST_AUTO_TEST_SUITE(vertex_tables)

const io::vertex_ids one_to_five = io::vertex_ids::counting(1, 5);

std::string labels_in(const io::input_file& file, const io::label_options& choice = {})
{
    const io::label_set set = io::parse_labels(file, one_to_five, choice);
    std::string text;
    for (const io::label& each : set.labels)
        text += one_to_five[each.vertex] + '=' + set.communities[each.community] + ';';
    return text;
}

std::string features_in(const io::input_file& file, const io::feature_choice& choice = {})
{
    const io::feature_table table = io::parse_feature_table(file, one_to_five, choice);
    return io::in_quotes(io::encoded_names(table)) + ": " +
           spelled(io::encode(table, io::rows_of(table, one_to_five)));
}

BOOST_AUTO_TEST_CASE(one_community_has_its_commonest_spelling)
{
    BOOST_TEST(labels_in(io::read_text_file(sample_path("table.labels"))) ==
               "1=Red;2=Red;4=Blue;5=Red;");
    BOOST_TEST(labels_in(file_of("1,ÉTÉ\n2,été\n3,été\n3,Été\n")) == "1=été;2=été;3=été;");
    BOOST_TEST(labels_in(file_of("1,a b\n2,a\u00a0b\n3,2\n4,2.0\n")) == "1=a b;2=a b;3=2;4=2;");
}

BOOST_AUTO_TEST_CASE(unknown_labels)
{
    BOOST_TEST(labels_in(file_of("1,\n2,NA\n3,null\n4,?\n5,a\n")) == "5=a;");
    BOOST_TEST(labels_in(file_of("1,0\n2,-1\n3,1\n")) == "1=0;3=1;");
    BOOST_TEST(labels_in(file_of("1,1\n2,-1\n")) == "1=1;2=-1;");
}

BOOST_AUTO_TEST_CASE(the_column_of_labels_is_named_or_asked_for)
{
    BOOST_TEST(labels_in(file_of("class,id\na,1\nb,2\n")) == "1=a;2=b;");
    BOOST_TEST(labels_in(file_of(",node,team\n0,1,a\n1,2,b\n")) == "1=a;2=b;");
    const auto wide = file_of("id,team,town\n1,a,x\n");
    BOOST_TEST(refuses([&] { labels_in(wide); }, "--label-column"));
    BOOST_TEST(labels_in(wide, {.column = "TOWN"}) == "1=x;");
    BOOST_TEST(labels_in(wide, {.column = "2"}) == "1=a;");
}

BOOST_AUTO_TEST_CASE(gaps_are_missing_and_categories_are_one_hot)
{
    const auto file = io::read_text_file(sample_path("table.features"));
    BOOST_TEST(features_in(file) == "'age', 'city=Oslo', 'city=Malmö': "
                                    "30 1 0 | 40 1 0 | 50 0 1 | 0 0 0 | 0 0 0");
    const auto warnings = io::parse_feature_table(file, one_to_five).warnings;
    BOOST_TEST(warnings.at(0).starts_with("the column 'note' is different text"));
    BOOST_TEST(features_in(file, {.columns = {"age"}, .categorical = {"age"}})
                   .starts_with("'age=30', 'age=50', 'age=1e1': 1 0 0 | 0 0 0 | 0 1 0"));
    BOOST_TEST(features_in(file, {.ignored = {"city"}}).starts_with("'age': 30 | 0 | 50"));
}

BOOST_AUTO_TEST_CASE(the_spelling_of_dates_does_not_change_the_matrix)
{
    const auto values = [](const std::string& text) {
        const std::string all = features_in(file_of(text));
        return all.substr(all.find(':'));
    };
    BOOST_TEST(values("id,day\n1,2020-01-05\n2,2021-03-24\n3,2020-01-05\n") ==
               values("id,day\n2,24/03/2021\n3,05/01/2020\n1,05/01/2020\n"));
}

BOOST_AUTO_TEST_CASE(the_class_of_a_content_file_is_a_label_and_no_feature)
{
    const auto file = file_of("1\t0\t1\t7\n2\t1\t0\t8\n", "papers.content.gz");
    BOOST_TEST(features_in(file).starts_with("'column 2', 'column 3': 0 1 | 1 0 |"));
    BOOST_TEST(labels_in(file) == "1=7;2=8;");
}

BOOST_AUTO_TEST_CASE(a_spoilt_number_never_makes_a_column_of_categories)
{
    const auto refused = [](const std::string& rows, std::string_view words) {
        return refuses([&] { features_in(file_of("id;x\n1;1.5\n2;2\n" + rows)); }, words);
    };
    for (const std::string cell : {"#DIV/0!", "12%", "1 200", "1,200.5", "inf", "1e39"})
        BOOST_TEST(refused("3;" + cell, "in.txt:4: in 'x', '" + cell));
    BOOST_TEST(refused("3;-\n4;-\n5;-", "in.txt:4: in 'x', '-'"));
    BOOST_TEST(refused("3;5 kg\n4;6 kg\n5;7 kg", "in.txt:4: in 'x', '5 kg'"));
    BOOST_TEST(refused("2;3", "in.txt:4: the id '2' has a row already"));
    BOOST_TEST(refused("Total;3.5", "looks like a row of totals"));
}

BOOST_AUTO_TEST_CASE(a_column_gives_the_labels_away_only_beyond_chance)
{
    const auto gives_away = [](unsigned labelled, const auto& cell) {
        const auto ids = io::vertex_ids::counting(0, 90);
        std::string labels;
        std::string features = "id,x\n";
        for (unsigned v = 0; v < ids.size(); ++v) {
            labels += v < labelled ? ids[v] + ',' + "abc"[v % 3] + '\n' : "";
            features += ids[v] + ',' + cell(v) + '\n';
        }
        const auto table = io::parse_feature_table(file_of(features), ids);
        return io::gives_away(table.columns.at(0), io::rows_of(table, ids),
                              io::parse_labels(file_of(labels), ids), 1);
    };
    BOOST_TEST(gives_away(3, [](unsigned v) { return "ABC"[v % 3]; }));
    BOOST_TEST(gives_away(90, [](unsigned v) { return "759"[v % 3]; }));
    BOOST_TEST(gives_away(90, [](unsigned v) { return "100"[v % 3]; }));
    BOOST_TEST(!gives_away(3, [](unsigned v) { return "759"[v % 3]; }));
    BOOST_TEST(!gives_away(90, [](unsigned v) { return v % 7 == 0 ? '1' : "759"[v % 3]; }));
}

BOOST_AUTO_TEST_CASE(a_table_of_several_blocks_is_read_as_if_it_were_whole)
{
    // Most line ends are inside a quoted cell, so some block ends there.
    constexpr std::uint32_t count = 10'000;
    std::string colour;
    while (colour.size() < 2 * io::detail::bytes_in_block / count + 300)
        colour += std::string(999, ' ') + '\n';
    std::string text = "Measurements\nid,size,colour\n";
    for (std::uint32_t v = count; v-- > 0;)
        text += std::to_string(v) + ',' + std::to_string(v + 0.5) + ",\"" +
                (v % 2 == 0 ? "red" : "blue") + colour + "\"\n";
    const io::vertex_ids ids = io::vertex_ids::counting(0, count + 1);
    const auto read = [&](const std::string& bytes) {
        return std::get<io::feature_table>(
            io::read_features(temporary_file(bytes, "csv").path, ids));
    };

    io::feature_table table = read(text);
    const std::vector<std::uint32_t> rows = io::rows_of(table, ids);
    const io::feature_encoding encoding = io::encoding_of(table, rows);
    const auto matrix = io::encode_compactly(std::move(table), rows, encoding).to_sparse();
    bgl_wcgcn::sparse_matrix expected{.columns = 3};
    for (std::uint32_t v = 0; v < count; ++v, expected.end_row()) {
        expected.append(0, static_cast<float>(v) + 0.5F);
        expected.append(1 + v % 2, 1);
    }
    expected.end_row();
    BOOST_CHECK(matrix == expected);

    const std::string line = std::to_string(std::ranges::count(text, '\n') + 1);
    BOOST_TEST(refuses([&] { read(text + "10000,7x,red\n"); }, ':' + line + ": in 'size', '7x'"));
}

BOOST_AUTO_TEST_SUITE_END()
