// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/column_names.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <array>
#include <utility>

namespace bgl_wcgcn::io {
namespace {

constexpr std::array<std::pair<column_role, std::string_view>, 6> names_of_roles{{
    {column_role::source, "source sourceid sourcenode src from fromid fromnode fromnodeid startid "
                          "sender node1 nodea vertex1 id1 u i"},
    {column_role::target, "target targetid targetnode dst dest destination to toid tonode tonodeid "
                          "endid receiver recipient node2 nodeb vertex2 id2 v j"},
    {column_role::weight, "weight weights edgeweight w value count strength"},
    {column_role::time, "time timestamp t ts date datetime snapshot"},
    {column_role::vertex, "vertex vertexid id node nodeid name"},
    {column_role::community, "community communityid label class group cluster category truth "
                             "groundtruth modularityclass"},
}};

/// Without its case, its punctuation, a bracketed unit, or a type as Neo4j writes it.
std::string plain_name(std::string_view name)
{
    std::string key = lower_case(name.substr(0, name.find_first_of("([")));
    for (const std::string_view type :
         {":float", ":double", ":int", ":long", ":string", ":date", ":datetime"})
        key.resize(key.size() -
                   (key.size() > type.size() && key.ends_with(type) ? type.size() : 0));
    for (const std::string_view field : {":id", ":start_id", ":end_id"})
        key.erase(0, key.ends_with(field) ? key.size() - field.size() : 0);
    std::erase_if(
        key, [](char c) { return is_blank(c) || c == '_' || c == '-' || c == '.' || c == ':'; });
    return key;
}

bool is_among(std::string_view key, std::string_view names)
{
    while (!names.empty()) {
        if (take_word(names) == key)
            return true;
    }
    return false;
}

} // namespace

column_role role_of(std::string_view name)
{
    const std::string key = plain_name(name);
    for (const auto& [role, names] : names_of_roles) {
        if (is_among(key, names))
            return role;
    }
    return column_role::other;
}

bool names_a_feature(std::string_view name)
{
    return is_among(
        plain_name(name),
        "feature featureid featurename attribute variable key word wordid term token tag");
}

bool names_an_id(std::string_view name)
{
    const std::string last = lower_case(name.substr(name.find_last_of(" _-.:") + 1));
    return last == "id" || last == "uid" || last == "idx" || last == "index" || last == "key" ||
           name.ends_with("Id") || name.ends_with("ID") || name.starts_with("Unnamed: ");
}

std::string_view name_of(column_role role)
{
    for (auto [named, names] : names_of_roles) {
        if (named == role)
            return take_word(names);
    }
    return "skip";
}

} // namespace bgl_wcgcn::io
