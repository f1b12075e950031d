// SPDX-License-Identifier: BSL-1.0

// Graph Modelling Language: nested lists of keys and values.

#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <map>

namespace bgl_wcgcn::io::detail {
namespace {

/// GML writes a character by its number, or by its name in HTML if it is in ISO 8859-1.
std::string without_entities(std::string_view text)
{
    if (text.find('&') == std::string_view::npos)
        return std::string(text);
    constexpr std::string_view from_160 =
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
        "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
        "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
        "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
        "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave "
        "eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
        "divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
    std::string numbered;
    for (std::size_t at = 0; at < text.size(); ++at) {
        numbered += text[at];
        std::string_view names = text[at] == '&' ? from_160 : "";
        for (int code = 160; !names.empty(); ++code) {
            if (const std::string name(take_word(names));
                text.substr(at + 1).starts_with(name + ';')) {
                numbered += '#' + std::to_string(code);
                at += name.size();
                break;
            }
        }
    }
    pugi::xml_document document;
    document.load_string(("<a b=\"" + numbered + "\"/>").c_str(), pugi::parse_escapes);
    return document.first_child().first_attribute().value();
}

class gml_parser {
public:
    gml_parser(const input_file& file, const read_options& options)
        : file_(&file), rest_(file.bytes), graph_(file, options),
          value_is_weight_(options.weight.empty()), keeps_others_(options.keep_edge_attributes)
    {
    }

    graph_file parse() &&
    {
        bool seen = false;
        for_each_pair(0, [&](std::string_view key, std::string_view value) {
            if (value != "[" || lower_case(key) != "graph")
                return skip(value, 0);
            if (std::exchange(seen, true))
                file_->fail_at(key.data(), "a second graph starts here; keep one in a file");
            parse_graph_list();
        });
        // `directed` may follow the edges.
        for (const edge& each : edges_) {
            graph_.add_edge(each.source, each.target, directed_, each.weight, each.position);
            for (const auto& [key, value] : each.others)
                graph_.set_on_edge(key, without_entities(value));
        }
        return std::move(graph_).finish("GML");
    }

private:
    using pair_list = std::vector<std::pair<std::string, std::string_view>>;

    struct edge {
        std::uint32_t source;
        std::uint32_t target;
        std::optional<std::string_view> weight;
        const char* position;
        pair_list others{};
    };

    /// A bracket, a word, or a string with its quotes; empty at the end.
    std::string_view take_token()
    {
        while (!rest_.empty() && (is_blank(rest_[0]) || rest_[0] == '\n' || rest_[0] == '#')) {
            if (rest_[0] == '#')
                take_line(rest_);
            else
                rest_.remove_prefix(1);
        }
        std::size_t length = std::max<std::size_t>(rest_.find_first_of(" \t\n[]\""), 1);
        if (rest_.starts_with('"') && (length = rest_.find('"', 1) + 1) == 0)
            file_->fail_at(rest_.data(), "a string is never closed; add the quote");
        const std::string_view token = rest_.substr(0, length);
        rest_.remove_prefix(token.size());
        return token;
    }

    /// Calls `visit(key, value)` up to the end of a list. A value of "[" must be read or skipped.
    void for_each_pair(std::size_t depth,
                       const std::function<void(std::string_view, std::string_view)>& visit)
    {
        const char* const start = rest_.data();
        if (depth > limits::nesting)
            file_->fail_at(start, "lists are nested beyond the limit of " +
                                      std::to_string(limits::nesting));
        for (std::string_view key; (key = take_token()) != (depth == 0 ? "" : "]");) {
            if (key.empty())
                file_->fail_at(
                    start, "the list that opens here is never closed; the file may be cut short");
            const std::string_view value = take_token();
            if (key == "[" || key == "]" || key[0] == '"' || value.empty() || value == "]")
                file_->fail_at(key.data(), "expected a GML key and its value at " + in_quotes(key) +
                                               "; mend it");
            visit(key, value);
        }
    }

    void skip(std::string_view value, std::size_t depth)
    {
        if (value == "[")
            for_each_pair(depth + 1, [&](auto, auto inner) { skip(inner, depth + 1); });
    }

    /// The plain values of a node or an edge, without their quotes.
    pair_list take_values()
    {
        pair_list pairs;
        for_each_pair(2, [&](std::string_view key, std::string_view value) {
            if (value == "[")
                skip(value, 2);
            else
                pairs.emplace_back(key,
                                   value[0] == '"' ? value.substr(1, value.size() - 2) : value);
        });
        return pairs;
    }

    std::optional<std::string_view> find(const pair_list& pairs, std::string_view key) const
    {
        std::optional<std::string_view> found;
        for (const auto& [name, value] : pairs) {
            if (lower_case(name) == key && std::exchange(found, value))
                file_->fail_at(value.data(),
                               "the " + std::string(key) + " is given twice; keep one");
        }
        return found;
    }

    void parse_node(const char* position)
    {
        const pair_list pairs = take_values();
        const std::uint32_t vertex =
            graph_.declare(without_entities(find(pairs, "id").value_or("")), position);
        // A key that is repeated makes a list. NetworkX marks the start of one with a single item.
        std::map<std::string_view, std::pair<std::size_t, std::string>> lists;
        for (const auto& [key, value] : pairs) {
            auto& [count, items] = lists[key];
            ++count;
            if (value != "_networkx_list_start")
                items += (items.empty() ? "" : "\n") + without_entities(value);
        }
        for (const auto& [key, value] : pairs) {
            auto& [count, items] = lists[key];
            if (const std::size_t given = std::exchange(count, 0);
                given != 0 && lower_case(key) != "id")
                graph_.set(vertex, key, items, given > 1 ? list_type : "");
        }
    }

    void parse_edge(const char* position)
    {
        const pair_list pairs = take_values();
        const auto end = [&](std::string_view key) {
            return graph_.mention(without_entities(find(pairs, key).value_or("")), position);
        };
        edge added{end("source"), end("target"),
                   value_is_weight_ ? find(pairs, "value") : std::nullopt, position};
        for (const auto& [key, value] : pairs) {
            if (graph_.is_weight(key))
                added.weight = value;
            else if (const std::string name = lower_case(key);
                     keeps_others_ && name != "source" && name != "target")
                added.others.emplace_back(key, value);
        }
        if (added.weight)
            added.position = added.weight->data();
        edges_.push_back(std::move(added));
    }

    void parse_graph_list()
    {
        for_each_pair(1, [&](std::string_view key, std::string_view value) {
            const std::string name = lower_case(key);
            if (name == "node" && value == "[")
                parse_node(key.data());
            else if (name == "edge" && value == "[")
                parse_edge(key.data());
            else
                skip(value, 1);
            if (name == "directed")
                directed_ = value == "1";
        });
    }

    const input_file* file_;
    std::string_view rest_;
    graph_builder graph_;
    bool value_is_weight_;
    bool keeps_others_;
    bool directed_ = false;
    std::vector<edge> edges_;
};

} // namespace

graph_file parse_gml(const input_file& file, const read_options& options)
{
    return gml_parser(file, options).parse();
}

} // namespace bgl_wcgcn::io::detail
