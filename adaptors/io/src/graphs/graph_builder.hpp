// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_GRAPH_BUILDER_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_GRAPHS_GRAPH_BUILDER_HPP

#include <bgl_wcgcn/adaptors/io/graph_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>

namespace bgl_wcgcn::io::detail {

/// Collects what a graph file declares, in any order. Until `finish`, a vertex is known by the
/// number that this class gave it.
class graph_builder {
public:
    graph_builder(const input_file& file, const read_options& options);

    /// A vertex that may be declared before or after this mention.
    std::uint32_t mention(std::string_view id, const char* position);
    std::uint32_t declare(std::string_view id, const char* position);
    bool is_declared(std::uint32_t vertex) const { return undeclared_at_[vertex] == nullptr; }

    /// For formats that number their vertices from 1: vertex v is then the id v + 1.
    void declare_numbered(std::size_t count);

    /// A later value replaces an earlier one. `type` is as in `vertex_attribute`.
    void set(std::uint32_t vertex, std::string_view attribute, std::string_view value,
             std::string_view type = {});

    /// The same for the edge that was added last, if such attributes are wanted.
    void set_on_edge(std::string_view attribute, std::string_view value,
                     std::string_view type = {});

    /// Whether an edge attribute of this name holds the weight.
    bool is_weight(std::string_view attribute) const;

    /// `weight` is as written. An edge without one weighs 1.
    void add_edge(std::uint32_t source, std::uint32_t target, bool directed,
                  std::optional<std::string_view> weight, const char* position);

    /// Counts memory against the limit on what defaults and subgraphs may expand to.
    void spend(std::size_t bytes);

    graph_file finish(const std::string& format) &&;

private:
    void store(std::vector<vertex_attribute>& attributes, text_pool& names, std::uint32_t owner,
               std::string_view attribute, std::string_view value, std::string_view type);
    void choose_ids(std::vector<std::string>& ids);

    const input_file* file_;
    const read_options* options_;
    std::size_t budget_;
    graph_file graph_;
    std::size_t numbered_ = 0;
    text_pool ids_;
    text_pool attribute_names_;
    text_pool edge_attribute_names_;
    std::vector<const char*> undeclared_at_;
    bool weighted_ = false;
};

} // namespace bgl_wcgcn::io::detail

#endif
