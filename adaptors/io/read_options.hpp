// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_READ_OPTIONS_HPP
#define BGL_WCGCN_ADAPTORS_IO_READ_OPTIONS_HPP

#include <bgl_wcgcn/adaptors/io/moment.hpp>

#include <optional>
#include <string>
#include <vector>

namespace bgl_wcgcn::io {

/// What a table's column holds.
enum class column_role { other, source, target, weight, time, vertex, community };

/// Settles what a file leaves open. Error messages name these as the command's options.
struct read_options {
    /// Whether an edge list has a header. Other tables heed it only where they leave a doubt.
    std::optional<bool> header{};
    std::optional<bool> comments{};      ///< Whether `#python,#java` is a comment or a row.
    std::optional<bool> decimal_comma{}; ///< Whether `1,234` is less than 2.
    std::vector<column_role> columns{};  ///< Of an edge list, from the left.
    std::string weight{};                ///< The column or edge attribute, if not `weight`.
    bool unweighted = false;
    std::string id_attribute{}; ///< A vertex attribute to serve as the id; `id` is the file's.
    std::optional<unsigned> first_id{}; ///< The id of a feature matrix's first row.
    std::string format{};               ///< An extension to assume for the graph, such as `gml`.
    std::string encoding = "UTF-8";     ///< Of text without a byte-order mark.
    unsigned threads = 0;               ///< At most so many; 0 is one a core.
    std::string id_column{};            ///< Of each table of vertices that has one of this name.
    std::optional<date_order> dates{};  ///< In a table of features.
    bool keep_edge_attributes = false;
};

} // namespace bgl_wcgcn::io

#endif
