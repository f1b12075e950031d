// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/feature_table.hpp>
#include <bgl_wcgcn/src/runtime/memory.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <unordered_map>

namespace bgl_wcgcn::io {
namespace {

float mean_of(const feature_column& column, std::span<const std::uint32_t> rows)
{
    double sum = 0;
    double count = 0;
    for (const std::uint32_t row : rows) {
        if (row != no_row && !std::isnan(column.values[row])) {
            sum += column.values[row];
            ++count;
        }
    }
    return static_cast<float>(sum / std::max(count, 1.0));
}

bool is_plain(column_kind kind)
{
    return kind == column_kind::number || kind == column_kind::time;
}

/// A word that one row alone has relates no two vertices.
std::vector<std::string> shared_words(const feature_column& column)
{
    std::vector<std::size_t> rows_with(column.categories.size());
    for (const std::uint32_t word : column.entries.indices)
        ++rows_with[word];
    std::vector<std::string> shared;
    for (std::size_t word = 0; word < rows_with.size(); ++word) {
        if (rows_with[word] > 1)
            shared.push_back(column.categories[word]);
    }
    return shared;
}

/// One column of a table, and where its values go in the matrix.
class placed_column {
public:
    placed_column(const feature_column* column, const column_encoding& encoding,
                  std::uint32_t start)
        : column_(column), encoding_(&encoding), start_(start)
    {
        const auto key = [&](const std::string& name) {
            return encoding.kind == column_kind::category ? community_key(name) : name;
        };
        std::unordered_map<std::string, std::uint32_t> known;
        for (const std::string& name : encoding.categories)
            known.try_emplace(key(name), start++);
        for (std::size_t i = 0; column != nullptr && i < column->categories.size(); ++i) {
            const auto found = known.find(key(column->categories[i]));
            places_.push_back(found == known.end() ? no_row : found->second);
        }
    }

    /// Adds a row's entries. Returns whether it has anything but a gap.
    bool add(std::uint32_t row, std::vector<std::pair<std::uint32_t, float>>& entries) const
    {
        if (column_ != nullptr && column_->values.empty()) {
            column_->entries.for_each_in_row(row, [&](std::uint32_t i, float value) {
                entries.emplace_back(places_[i], value);
            });
            return column_->entries.row_size(row) != 0;
        }
        const bool is_known = column_ != nullptr && !std::isnan(column_->values[row]);
        if (is_plain(encoding_->kind))
            entries.emplace_back(start_, is_known ? column_->values[row] : encoding_->gap);
        else if (is_known)
            entries.emplace_back(places_[static_cast<std::size_t>(column_->values[row])], 1);
        return is_known;
    }

private:
    const feature_column* column_; ///< Null if the table has nothing in it.
    const column_encoding* encoding_;
    std::uint32_t start_;
    std::vector<std::uint32_t> places_; ///< Of each of the column's categories, or `no_row`.
};

class row_encoder {
public:
    row_encoder(const feature_table& features, const feature_encoding& encoding)
    {
        // Of columns that share a name, each takes the next.
        std::multimap<std::string, const feature_column*> unused;
        for (const feature_column& column : features.columns)
            unused.emplace(fold_case(column.name), &column);
        for (const column_encoding& each : encoding) {
            const auto [first, last] = unused.equal_range(fold_case(each.name));
            const bool is_there = first != last && first->second->kind == each.kind;
            placed_.emplace_back(is_there ? unused.extract(first).mapped() : nullptr, each,
                                 static_cast<std::uint32_t>(columns_));
            columns_ += each.width;
        }
    }

    std::size_t columns() const { return columns_; }

    /// In rising column order. They last until the next call.
    std::span<const std::pair<std::uint32_t, float>> entries_of(std::uint32_t row)
    {
        bool is_known = false;
        entries_.clear();
        for (std::size_t i = 0; row != no_row && i < placed_.size(); ++i)
            is_known = placed_[i].add(row, entries_) || is_known;
        std::erase_if(entries_, [&](const auto& each) {
            return !is_known || each.first == no_row || each.second == 0;
        });
        if (!std::ranges::is_sorted(entries_))
            std::ranges::sort(entries_);
        return entries_;
    }

private:
    std::vector<placed_column> placed_;
    std::size_t columns_ = 0;
    std::vector<std::pair<std::uint32_t, float>> entries_;
};

} // namespace

std::vector<std::uint32_t> rows_of(const feature_table& features, const vertex_ids& vertices)
{
    std::vector<std::uint32_t> rows(vertices.size(), no_row);
    for (std::uint32_t row = 0; row < features.ids.size(); ++row) {
        if (const auto vertex = vertices.find(features.ids[row]))
            rows[*vertex] = row;
    }
    return rows;
}

feature_encoding encoding_of(const feature_table& features, std::span<const std::uint32_t> rows)
{
    feature_encoding encoding;
    for (const feature_column& column : features.columns) {
        column_encoding& each = encoding.emplace_back(column_encoding{column.name, column.kind});
        if (is_plain(column.kind)) {
            each.gap = mean_of(column, rows);
        } else {
            each.categories =
                column.kind == column_kind::words ? shared_words(column) : column.categories;
            each.width = each.categories.size();
        }
    }
    return encoding;
}

sparse_matrix encode(const feature_table& features, std::span<const std::uint32_t> rows,
                     const feature_encoding& encoding)
{
    row_encoder encoder(features, encoding);
    sparse_matrix matrix{.columns = encoder.columns()};
    for (const std::uint32_t row : rows) {
        for (const auto& [column, value] : encoder.entries_of(row))
            matrix.append(column, value);
        matrix.end_row();
    }
    return matrix;
}

compact_matrix encode_compactly(feature_table features, std::span<const std::uint32_t> rows,
                                const feature_encoding& encoding)
{
    row_encoder encoder(features, encoding);
    const std::size_t columns = encoder.columns();
    if (columns > 2 * encoding.size())
        return encode(features, rows, encoding);
    // Pages take memory only once they are written, which is done in the order of the table's rows.
    const std::shared_ptr<float[]> numbers =
        std::make_unique_for_overwrite<float[]>(rows.size() * columns);
    std::vector<std::uint32_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t i) { return rows[i]; });
    constexpr std::size_t rows_between_releases = 8192;
    for (std::size_t done = 0; const std::uint32_t i : order) {
        const std::span<float> own(numbers.get() + i * columns, columns);
        std::ranges::fill(own, 0.0F);
        for (const auto& [column, value] : encoder.entries_of(rows[i]))
            own[column] = value;
        if (++done % rows_between_releases != 0)
            continue;
        for (feature_column& column : features.columns)
            bgl_wcgcn::detail::release_pages(
                column.values.data(),
                sizeof(float) * std::min<std::size_t>(rows[i], column.values.size()));
    }
    return compact_matrix::of(dense_view<float>{numbers.get(), rows.size(), columns}, numbers, 1)
        .value();
}

std::vector<std::string> encoded_names(const feature_encoding& encoding)
{
    std::vector<std::string> names;
    for (const column_encoding& column : encoding) {
        const std::string lead = column.kind == column_kind::category ? column.name + '='
                                 : column.kind == column_kind::words  ? column.name + ": "
                                                                      : "";
        if (is_plain(column.kind))
            names.push_back(column.name);
        for (const std::string& category : column.categories)
            names.push_back(lead + category);
    }
    return names;
}

} // namespace bgl_wcgcn::io
