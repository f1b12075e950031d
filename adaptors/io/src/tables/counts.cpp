// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/tables/counts.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/json.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/words.hpp>

#include <set>

namespace bgl_wcgcn::io::detail {
namespace {

/// Vectors are numbers, and all of one length. Whole numbers that never repeat in a list may as
/// well name features, and are taken to if they rise.
bool are_vectors(const std::vector<std::vector<std::string>>& lists, const std::string& subject)
{
    std::set<std::size_t> lengths;
    bool has_amounts = false;
    bool has_repeats = false;
    bool all_rise = true;
    for (const auto& list : lists) {
        std::vector<double> numbers;
        for (const std::string& item : list) {
            const auto number = to_number<double>(item);
            if (!number || !fits_float(*number))
                return false;
            has_amounts = has_amounts || item.find_first_not_of("0123456789") != std::string::npos;
            numbers.push_back(*number);
        }
        all_rise = all_rise && std::ranges::is_sorted(numbers);
        has_repeats = has_repeats || std::set(numbers.begin(), numbers.end()).size() < list.size();
        if (!list.empty())
            lengths.insert(list.size());
    }
    if (has_amounts && lengths.size() > 1)
        throw input_error(subject + " are of amounts, but differ in length; give each the same");
    if (lengths.size() == 1 && !has_amounts && !has_repeats && !all_rise)
        throw input_error(
            subject +
            " may be vectors or name features; write amounts like 3.0, or sort the names");
    return lengths.size() == 1 && (has_amounts || has_repeats);
}

} // namespace

feature_column count_collector::finish(std::string name, column_kind kind, std::size_t rows) &&
{
    const vertex_ids sorted(keys_.texts());
    std::vector<std::uint32_t> place;
    for (const std::string& key : keys_.texts())
        place.push_back(sorted.find(key).value_or(0));
    for (entry& each : entries_)
        each.key = place[each.key];
    std::sort(entries_.begin(), entries_.end());

    feature_column column{std::move(name), {}, {}, kind, {.columns = sorted.size()}};
    for (std::size_t key = 0; key < sorted.size(); ++key)
        column.categories.push_back(sorted[key]);
    auto next = entries_.begin();
    for (std::uint32_t row = 0; row < rows; ++row, column.entries.end_row()) {
        while (next != entries_.end() && next->row == row) {
            const std::uint32_t key = next->key;
            double sum = 0;
            for (; next != entries_.end() && next->row == row && next->key == key; ++next)
                sum += next->value;
            constexpr double largest = std::numeric_limits<float>::max();
            column.entries.append(key, static_cast<float>(std::clamp(sum, -largest, largest)));
        }
    }
    return column;
}

feature_column column_of_lists(std::string name, const std::vector<std::vector<std::string>>& lists,
                               const std::string& file)
{
    const bool by_position = are_vectors(lists, file + ": the lists of " + in_quotes(name));
    count_collector counts;
    for (std::size_t row = 0; row < lists.size(); ++row) {
        for (std::size_t i = 0; i < lists[row].size(); ++i) {
            if (by_position)
                counts.add(row, std::to_string(i),
                           static_cast<float>(to_number<double>(lists[row][i]).value()));
            else
                counts.add(row, lists[row][i], 1);
        }
    }
    // The name tells a saved encoding of one kind from a file of the other.
    return std::move(counts).finish(by_position && name == "features" ? "vectors" : std::move(name),
                                    column_kind::counts, lists.size());
}

feature_column column_of_words(const feature_column& texts)
{
    std::vector<std::string_view> by_row;
    for (const float value : texts.values)
        by_row.push_back(std::isnan(value) ? std::string_view()
                                           : texts.categories[static_cast<std::size_t>(value)]);
    count_collector counts;
    for_each_word(by_row,
                  [&](std::size_t row, std::string_view word) { counts.add(row, word, 1); });
    return std::move(counts).finish(texts.name, column_kind::words, by_row.size());
}

std::optional<input_file> records_as_table(const input_file& file, const nlohmann::json& all)
{
    std::set<std::string> names;
    std::size_t cells = 0;
    bool has_text = false;
    for (const nlohmann::json& record : all) {
        if (!all.is_object() || !record.is_object())
            return std::nullopt;
        for (const auto& [name, value] : record.items()) {
            if (value.is_structured())
                return std::nullopt;
            names.insert(name);
            has_text = has_text || value.is_string();
        }
        cells += record.size();
    }
    // Numbers under names that differ from one id to the next are counts, where a gap is 0.
    const std::size_t full = names.size() * all.size();
    if (full == 0 || (has_text ? full > 8 * cells : full != cells))
        return std::nullopt;

    input_file table{file.name + ", as a table", {}};
    const auto add = [&](const std::string& cell, char end) {
        table.bytes += '"';
        for (const char c : cell)
            table.bytes.append(c == '"' ? 2 : 1, c);
        table.bytes += {'"', end};
    };
    add(std::string(key_column), '\t');
    for (const std::string& name : names)
        add(composed(name), name == *names.rbegin() ? '\n' : '\t');
    for (const auto& [id, record] : all.items()) {
        add(composed(id), '\t');
        for (const std::string& name : names)
            add(record.contains(name) ? plain_text(record[name]) : "",
                name == *names.rbegin() ? '\n' : '\t');
    }
    return table;
}

feature_table parse_json_features(const input_file& file, const nlohmann::json& all)
{
    const auto refuse = [&](const std::string& part) {
        file.fail(part + " is not read; write features like {\"a\": [\"red\", \"tall\"]} or "
                         "{\"a\": {\"age\": 31}}");
    };
    if (!all.is_object() || all.empty())
        refuse("JSON that is not an object of ids");
    feature_table features;
    std::vector<std::vector<std::string>> lists;
    count_collector named;
    for (const auto& [id, values] : all.items()) {
        if (!values.is_structured() || values.type() != all.front().type() || id.empty())
            refuse("the value of " + in_quotes(id));
        lists.emplace_back();
        for (const auto& [key, value] : values.items()) {
            if (value.is_structured() || (values.is_array() && value.is_null()) ||
                (value.is_number() && !fits_float(value.get<double>())))
                refuse("an item of " + in_quotes(id));
            if (values.is_array())
                lists.back().push_back(plain_text(value));
            else if (value.is_number())
                named.add(features.ids.size(), composed(key), value.get<float>());
            else if (!value.is_null())
                named.add(features.ids.size(), composed(key) + '=' + plain_text(value), 1);
        }
        features.ids.push_back(composed(id));
    }
    features.columns.push_back(
        all.front().is_array()
            ? column_of_lists("features", lists, file.name)
            : std::move(named).finish("features", column_kind::counts, lists.size()));
    return features;
}

} // namespace bgl_wcgcn::io::detail
