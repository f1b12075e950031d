// SPDX-License-Identifier: BSL-1.0

// Features of which a vertex has any number: a long table's, a list's, or the words of a text.

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_COUNTS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TABLES_COUNTS_HPP

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/json.hpp>

namespace bgl_wcgcn::io::detail {

/// Collects named values for rows in any order. Repeats add up.
class count_collector {
public:
    void add(std::size_t row, std::string_view key, float value)
    {
        entries_.push_back({static_cast<std::uint32_t>(row), keys_.number(key), value});
    }

    /// The names are sorted as ids are.
    feature_column finish(std::string name, column_kind kind, std::size_t rows) &&;

private:
    struct entry {
        std::uint32_t row;
        std::uint32_t key;
        float value;

        friend auto operator<=>(const entry&, const entry&) = default;
    };

    text_pool keys_;
    std::vector<entry> entries_;
};

/// A list is either a vector, or names the features that its vertex has. `file` is for messages.
feature_column column_of_lists(std::string name, const std::vector<std::vector<std::string>>& lists,
                               const std::string& file);

/// The words of a column of categories.
feature_column column_of_words(const feature_column& texts);

/// Reads an object from ids to lists, or to objects of named numbers.
feature_table parse_json_features(const input_file& file, const nlohmann::json& all);

inline constexpr std::string_view key_column = "JSON key";

/// JSON from ids to records as the table that it is, with the ids in `key_column`.
std::optional<input_file> records_as_table(const input_file& file, const nlohmann::json& all);

} // namespace bgl_wcgcn::io::detail

#endif
