// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/xml.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>
#include <array>

namespace bgl_wcgcn::io::detail {
namespace {

const char* at_offset(std::ptrdiff_t offset, const input_file& file)
{
    return file.bytes.data() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(file.bytes));
}

std::string_view without_white_space(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

/// graph-tool writes numbers like 0x1.8p+1, so that they lose nothing.
std::string in_decimal(std::string_view text)
{
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    double value = 0;
    const char* const end = text.data() + text.size();
    if (!text.substr(sign).starts_with("0x") || text.find('p') == std::string_view::npos ||
        std::from_chars(text.data() + sign + 2, end, value, std::chars_format::hex).ptr != end)
        return std::string(text);
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), sign != 0 ? -value : value)
                .ptr};
}

} // namespace

graph_file parse_xml_graph(const input_file& file, const read_options& options)
{
    // pugixml opens no other file, and leaves a document's own entities as they are written.
    pugi::xml_document document;
    const auto result = document.load_buffer(
        file.bytes.data(), file.bytes.size(),
        pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_doctype, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory)
        throw std::bad_alloc();
    if (!result)
        file.fail_at(at_offset(result.offset, file),
                     "not well-formed XML: " + lower_case(result.description()) +
                         "; mend it, or export it again");
    for (const pugi::xml_node part : document.children()) {
        if (part.type() == pugi::node_doctype &&
            std::string_view(part.value()).find("<!ENTITY") != std::string_view::npos)
            file.fail_at(
                position_of(part, file),
                "entities of a document's own are not read; expand them, as xmllint --noent does");
    }
    const pugi::xml_node root = document.document_element();
    if (const std::string_view name = root.name(); name != "graphml" && name != "gexf")
        file.fail("is XML with the root " + in_quotes(name) +
                  ", and so neither GraphML nor GEXF; export the graph as one of those");
    if (const pugi::xml_node second = root.next_sibling(root.name()))
        file.fail_at(position_of(second, file),
                     "a second document starts here; keep one in a file");
    return root == document.child("gexf") ? parse_gexf(root, file, options)
                                          : parse_graphml(root, file, options);
}

const char* position_of(pugi::xml_node element, const input_file& file)
{
    return at_offset(element.offset_debug(), file);
}

std::string text_of(pugi::xml_node element)
{
    std::string text;
    for (const pugi::xml_node part : element.children())
        text += part.value();
    return text;
}

void check_graph_element(pugi::xml_node graph, std::size_t depth, const input_file& file)
{
    if (const pugi::xml_node second = graph.next_sibling("graph"); !second.empty() && depth == 1)
        file.fail_at(position_of(second, file), "a second graph starts here; keep one in a file");
    if (depth > limits::nesting)
        file.fail_at(position_of(graph, file),
                     "graphs are nested beyond the limit of " + std::to_string(limits::nesting));
}

declared_attribute::declared_attribute(std::string_view given_name, std::string_view written_type)
    : name(given_name)
{
    if (written_type.starts_with("vector_") || written_type.starts_with("list"))
        type = list_type;
    else if (written_type == "integer" || written_type == "short" || written_type == "byte")
        type = "int";
    for (const std::string_view known : {"boolean", "int", "long", "float", "double", "string"})
        type = written_type == known ? known : type;
}

std::string declared_attribute::plain(std::string_view text) const
{
    text = without_white_space(text);
    if (type != list_type)
        return type == "float" || type == "double" ? in_decimal(text) : std::string(text);
    if (text.starts_with('[') && text.ends_with(']'))
        text = text.substr(1, text.size() - 2);
    std::string items;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(",|;"), text.size());
        items += (items.empty() ? "" : "\n") + in_decimal(without_white_space(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return items;
}

} // namespace bgl_wcgcn::io::detail
