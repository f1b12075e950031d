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

} // namespace

column_role role_of(std::string_view name)
{
    std::string key = lower_case(name.substr(0, name.find_first_of("([")));
    std::erase_if(
        key, [](char c) { return is_blank(c) || c == '_' || c == '-' || c == '.' || c == ':'; });
    for (auto [role, names] : names_of_roles) {
        while (!names.empty()) {
            if (take_word(names) == key)
                return role;
        }
    }
    return column_role::other;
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
