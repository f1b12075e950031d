// SPDX-License-Identifier: BSL-1.0

// Graphviz's DOT. BGL's reader would lose the order of the vertices, which a feature matrix
// follows, and it has neither line numbers nor a limit on nesting.

#include <bgl_wcgcn/adaptors/io/src/graphs/dot_scanner.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>

#include <algorithm>
#include <map>

namespace bgl_wcgcn::io::detail {
namespace {

class dot_parser {
public:
    dot_parser(const input_file& file, const read_options& options)
        : file_(&file), tokens_(file), graph_(file, options)
    {
    }

    graph_file parse() &&
    {
        strict_ = tokens_.accept("strict");
        directed_ = tokens_.accept("digraph");
        if (!directed_)
            tokens_.expect("graph");
        if (tokens_.sees_id())
            tokens_.take_id();
        scope root;
        parse_block(root, 1);
        tokens_.expect("");
        for (const auto& [ends, weight] : strict_edges_)
            graph_.add_edge(ends.first, ends.second, directed_, weight.text, weight.position);
        return std::move(graph_).finish("DOT");
    }

private:
    using attribute_map = std::map<std::string, std::string>;
    using vertex_list = std::vector<std::uint32_t>;

    struct written_weight {
        std::optional<std::string> text;
        const char* position = nullptr;
    };

    struct scope {
        attribute_map node_defaults;
        written_weight weight;
        vertex_list members;
    };

    void parse_block(scope& within, std::size_t depth)
    {
        if (depth > limits::nesting)
            file_->fail_at(tokens_.position(), "subgraphs are nested beyond the limit of " +
                                                   std::to_string(limits::nesting));
        tokens_.expect("{");
        while (!tokens_.accept("}")) {
            if (!tokens_.accept(";"))
                parse_statement(within, depth);
        }
    }

    void parse_statement(scope& within, std::size_t depth)
    {
        if (tokens_.accept("graph")) {
            take_attributes();
        } else if (tokens_.accept("node")) {
            for (const auto& [name, value] : take_attributes())
                within.node_defaults[name] = value;
        } else if (tokens_.accept("edge")) {
            within.weight = take_weight(within.weight);
        } else {
            std::vector<vertex_list> chain{take_end(within, depth)};
            while (tokens_.accept(directed_ ? "->" : "--"))
                chain.push_back(take_end(within, depth));
            if (chain.size() > 1)
                return add_edges(chain, take_weight(within.weight));
            for (const auto& [name, value] : take_attributes()) {
                for (const std::uint32_t vertex : chain.front())
                    graph_.set(vertex, name, value);
            }
        }
    }

    /// A subgraph's vertices, or vertices separated by commas; none for `name = value`.
    vertex_list take_end(scope& within, std::size_t depth)
    {
        vertex_list vertices;
        if (tokens_.sees("subgraph") || tokens_.sees("{")) {
            vertices = take_subgraph(within, depth);
        } else {
            do {
                const char* const position = tokens_.position();
                const std::string id = tokens_.take_id();
                if (tokens_.accept("=")) {
                    tokens_.take_id();
                    break;
                }
                while (tokens_.accept(":")) // A port is a place on a vertex's outline.
                    tokens_.take_id();
                vertices.push_back(vertex_named(id, position, within));
            } while (tokens_.accept(","));
        }
        graph_.spend(vertices.size() * sizeof(std::uint32_t));
        within.members.insert(within.members.end(), vertices.begin(), vertices.end());
        return vertices;
    }

    /// A named subgraph may be opened again, and then keeps its defaults and members.
    vertex_list take_subgraph(const scope& parent, std::size_t depth)
    {
        for (const auto& [name, value] : parent.node_defaults)
            graph_.spend(sizeof(attribute_map::value_type) + name.size() + value.size());
        graph_.spend(parent.weight.text.value_or("").size());
        scope fresh{parent.node_defaults, parent.weight, {}};
        const bool named = tokens_.accept("subgraph") && tokens_.sees_id();
        scope& inner =
            named ? subgraphs_.try_emplace(tokens_.take_id(), fresh).first->second : fresh;
        if (!named || tokens_.sees("{"))
            parse_block(inner, depth + 1);
        std::ranges::sort(inner.members);
        inner.members.erase(std::unique(inner.members.begin(), inner.members.end()),
                            inner.members.end());
        return inner.members;
    }

    std::uint32_t vertex_named(const std::string& id, const char* position, const scope& within)
    {
        const std::uint32_t vertex = graph_.mention(id, position);
        if (!graph_.is_declared(vertex)) {
            graph_.declare(id, position);
            for (const auto& [name, value] : within.node_defaults)
                graph_.set(vertex, name, value);
        }
        return vertex;
    }

    attribute_map take_attributes()
    {
        attribute_map attributes;
        while (tokens_.accept("[")) {
            while (!tokens_.accept("]")) {
                std::string& value = attributes[tokens_.take_id()];
                value = tokens_.accept("=") ? tokens_.take_id() : "true";
                if (!tokens_.accept(","))
                    tokens_.accept(";");
            }
        }
        return attributes;
    }

    written_weight take_weight(written_weight otherwise)
    {
        const char* const position = tokens_.position();
        for (const auto& [name, value] : take_attributes()) {
            if (graph_.is_weight(name))
                otherwise = {value, position};
        }
        graph_.spend(otherwise.text.value_or("").size());
        return otherwise;
    }

    void add_edges(const std::vector<vertex_list>& chain, const written_weight& weight)
    {
        for (std::size_t i = 1; i < chain.size(); ++i) {
            for (const std::uint32_t u : chain[i - 1]) {
                for (const std::uint32_t v : chain[i])
                    add_edge(u, v, weight);
            }
        }
    }

    /// In a strict graph a repeat is the same edge, whose weight it may set.
    void add_edge(std::uint32_t u, std::uint32_t v, const written_weight& weight)
    {
        if (!strict_)
            return graph_.add_edge(u, v, directed_, weight.text, weight.position);
        graph_.spend(2 * sizeof(written_weight) + weight.text.value_or("").size());
        written_weight& kept =
            strict_edges_[directed_ || u < v ? std::pair(u, v) : std::pair(v, u)];
        if (weight.text)
            kept = weight;
    }

    const input_file* file_;
    dot_scanner tokens_;
    graph_builder graph_;
    bool strict_ = false;
    bool directed_ = false;
    std::map<std::string, scope> subgraphs_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, written_weight> strict_edges_;
};

} // namespace

graph_file parse_dot(const input_file& file, const read_options& options)
{
    return dot_parser(file, options).parse();
}

} // namespace bgl_wcgcn::io::detail
