// SPDX-License-Identifier: BSL-1.0

#include "plot/markup.hpp"

#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>

namespace wcgcn::plot {
namespace {

bool starts_a_character(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0) != 0x80;
}

std::string to_hundredths(double number)
{
    std::string text = bgl_wcgcn::io::fixed(number, 2);
    return text.ends_with(".00") ? text.substr(0, text.size() - 3) : text;
}

} // namespace

std::string coordinates(point at)
{
    return bgl_wcgcn::io::fixed(at.x, 1) + ',' + bgl_wcgcn::io::fixed(at.y, 1);
}

attribute::attribute(const char* key, double number) : name(key), value(to_hundredths(number)) {}

element element::add(const char* name, std::initializer_list<attribute> attributes) const
{
    return element(pugi::xml_node(node_).append_child(name)).set(attributes);
}

element element::set(std::initializer_list<attribute> attributes) const
{
    for (const auto& [name, value] : attributes)
        pugi::xml_node(node_).append_attribute(name) = value.c_str();
    return *this;
}

element element::text(std::string_view words) const
{
    pugi::xml_node(node_).append_child(pugi::node_pcdata).set_value(std::string(words).c_str());
    return *this;
}

element element::describe(std::string_view name, std::string_view community,
                          std::string_view details) const
{
    set({{"data-name", name}, {"data-community", community}}).add("title").text(details);
    return *this;
}

element add_picture(element parent, point size, std::string_view description)
{
    const element picture = parent.add(
        "svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                {"width", size.x},
                {"height", size.y},
                {"viewBox", "0 0 " + to_hundredths(size.x) + ' ' + to_hundredths(size.y)},
                {"font-family", "Helvetica, Arial, sans-serif"},
                {"stroke-linejoin", "round"},
                {"role", "img"},
                {"aria-label", description}});
    picture.add("rect", {{"width", size.x}, {"height", size.y}, {"fill", "white"}});
    return picture;
}

element add_label(element picture, point at, std::string_view words, double size,
                  const char* anchor)
{
    return picture
        .add("text", {{"x", at.x},
                      {"y", at.y + 0.35 * size},
                      {"font-size", size},
                      {"text-anchor", anchor},
                      {"fill", "#222"},
                      {"stroke", "white"},
                      {"stroke-width", size / 4},
                      {"paint-order", "stroke"}})
        .text(words);
}

std::size_t count_characters(std::string_view utf8)
{
    return static_cast<std::size_t>(std::ranges::count_if(utf8, starts_a_character));
}

std::string shortened(std::string_view utf8, std::size_t characters)
{
    if (count_characters(utf8) <= characters)
        return std::string(utf8);
    std::size_t end = 0;
    for (std::size_t seen = 0; (seen += starts_a_character(utf8[end]) ? 1 : 0) < characters;)
        ++end;
    return std::string(utf8.substr(0, end)) + "…";
}

} // namespace wcgcn::plot
