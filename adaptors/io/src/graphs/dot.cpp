// SPDX-License-Identifier: BSL-1.0

// Graphviz's DOT. BGL's reader would lose the order of the vertices, which a feature matrix
// follows, and it has neither line numbers nor a limit on nesting.

#include <bgl_wcgcn/adaptors/io/src/graphs/dot_scanner.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/formats.hpp>
#include <bgl_wcgcn/adaptors/io/src/graphs/graph_builder.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>

#include <algorithm>
#include <map>
#include <memory>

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
        for (const auto& [name, edge] : named_edges_)
            emit(std::get<0>(name), std::get<1>(name), edge);
        return std::move(graph_).finish("DOT");
    }

private:
    using attribute_map = std::map<std::string, std::string>;
    using vertex_list = std::vector<std::uint32_t>;

    struct written_edge {
        attribute_map attributes;
        const char* position = nullptr;
    };

    /// It has only the defaults that were set within it. The rest are its parent's at the time.
    struct scope {
        const scope* parent = nullptr;
        attribute_map node_defaults{};
        attribute_map edge_defaults{};
        vertex_list members{};
        std::map<std::string, std::unique_ptr<scope>> subgraphs{};
    };

    attribute_map with_defaults(attribute_map own, const scope& within,
                                attribute_map scope::* defaults)
    {
        for (const scope* outer = &within; outer != nullptr; outer = outer->parent)
            own.insert((outer->*defaults).begin(), (outer->*defaults).end());
        for (const auto& [name, value] : own)
            graph_.spend(sizeof(attribute_map::value_type) + name.size() + value.size());
        return own;
    }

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
            for (const auto& [name, value] : take_attributes())
                within.edge_defaults[name] = value;
        } else {
            const bool is_subgraph = tokens_.sees("subgraph") || tokens_.sees("{");
            std::vector<vertex_list> chain{take_end(within, depth)};
            while (tokens_.accept(directed_ ? "->" : "--"))
                chain.push_back(take_end(within, depth));
            const char* const position = tokens_.position();
            const attribute_map attributes = take_attributes();
            if (chain.size() > 1)
                return add_edges(chain, {attributes, position}, within);
            // Graphviz passes over attributes that follow a subgraph.
            for (const std::uint32_t vertex : is_subgraph ? vertex_list() : chain.front()) {
                for (const auto& [name, value] : attributes)
                    set_attribute(vertex, name, value);
            }
        }
    }

    /// Graphviz's default label stands for the vertex's own name, and so says nothing.
    void set_attribute(std::uint32_t vertex, const std::string& name, const std::string& value)
    {
        if (name != "label" || value != "\\N")
            graph_.set(vertex, name, value);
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
    vertex_list take_subgraph(scope& parent, std::size_t depth)
    {
        scope unnamed{&parent};
        const bool named = tokens_.accept("subgraph") && tokens_.sees_id();
        std::unique_ptr<scope>* kept = named ? &parent.subgraphs[tokens_.take_id()] : nullptr;
        if (named && *kept == nullptr)
            *kept = std::make_unique<scope>(scope{&parent});
        scope& inner = named ? **kept : unnamed;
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
            for (const auto& [name, value] : with_defaults({}, within, &scope::node_defaults))
                set_attribute(vertex, name, value);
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

    void add_edges(const std::vector<vertex_list>& chain, const written_edge& own,
                   const scope& within)
    {
        const written_edge whole{with_defaults(own.attributes, within, &scope::edge_defaults),
                                 own.position};
        for (std::size_t i = 1; i < chain.size(); ++i) {
            for (const std::uint32_t u : chain[i - 1]) {
                for (const std::uint32_t v : chain[i])
                    add_edge(u, v, own, whole);
            }
        }
    }

    /// In a strict graph, or under one key, a repeat is the same edge. Defaults do not apply again.
    void add_edge(std::uint32_t u, std::uint32_t v, const written_edge& own,
                  const written_edge& whole)
    {
        const auto key = own.attributes.find("key");
        if (!strict_ && key == own.attributes.end())
            return emit(u, v, whole);
        graph_.spend(4 * sizeof(written_edge));
        if (!directed_ && v < u)
            std::swap(u, v);
        const auto [kept, is_new] = named_edges_.try_emplace({u, v, strict_ ? "" : key->second},
                                                             written_edge{{}, own.position});
        for (const auto& [name, value] : (is_new ? whole : own).attributes) {
            graph_.spend(sizeof(attribute_map::value_type) + name.size() + 2 * value.size());
            kept->second.attributes[name] = value;
        }
    }

    /// An empty value is how Graphviz unsets a default.
    void emit(std::uint32_t u, std::uint32_t v, const written_edge& edge)
    {
        graph_.spend(edge.attributes.size());
        std::optional<std::string_view> weight;
        for (const auto& [name, value] : edge.attributes) {
            if (!value.empty() && graph_.is_weight(name))
                weight = value;
        }
        graph_.add_edge(u, v, directed_, weight, edge.position);
        for (const auto& [name, value] : edge.attributes)
            graph_.set_on_edge(name, value);
    }

    const input_file* file_;
    dot_scanner tokens_;
    graph_builder graph_;
    bool strict_ = false;
    bool directed_ = false;
    std::map<std::tuple<std::uint32_t, std::uint32_t, std::string>, written_edge> named_edges_;
};

} // namespace

graph_file parse_dot(const input_file& file, const read_options& options)
{
    return dot_parser(file, options).parse();
}

} // namespace bgl_wcgcn::io::detail
