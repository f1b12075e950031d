// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/archive.hpp>

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <stdexcept>

namespace bgl_wcgcn::detail {

void archive::insist(bool holds) const
{
    if (!holds)
        throw std::invalid_argument(loads_ ? "it does not hold a valid value of this type"
                                           : "a value cannot be stored");
}

std::size_t archive::count(std::size_t held)
{
    transfer(held);
    insist(!loads_ || held <= values_left());
    return held;
}

template <class Value>
void archive::transfer_plain(Value& value)
{
    if (!loads_) {
        values_.emplace_back(value);
        return;
    }
    insist(values_left() != 0 && std::holds_alternative<Value>(values_[next_]));
    value = std::get<Value>(std::move(values_[next_++]));
}

/// Four bytes each, the least significant first.
template <class Word>
void archive::transfer_words(std::vector<Word>& words)
{
    stored_bytes bytes(loads_ ? 0 : 4 * words.size());
    for (std::size_t i = 0; i < bytes.size() / 4; ++i)
        boost::endian::store_little_u32(&bytes[4 * i], std::bit_cast<std::uint32_t>(words[i]));
    transfer_plain(bytes);
    if (!loads_)
        return;
    insist(bytes.size() % 4 == 0);
    words.resize(bytes.size() / 4);
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] = std::bit_cast<Word>(boost::endian::load_little_u32(&bytes[4 * i]));
}

void archive::transfer(std::int64_t& value)
{
    transfer_plain(value);
}

void archive::transfer(double& value)
{
    transfer_plain(value);
    insist(std::isfinite(value));
}

void archive::transfer(std::string& value)
{
    transfer_plain(value);
}

void archive::transfer(std::vector<float>& values)
{
    transfer_words(values);
    insist(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
}

void archive::transfer(std::vector<std::uint32_t>& values)
{
    transfer_words(values);
}

void archive::transfer(sparse_matrix& sparse)
{
    std::vector<std::uint32_t> row_sizes;
    for (std::size_t row = 0; row < sparse.rows(); ++row)
        row_sizes.push_back(static_cast<std::uint32_t>(sparse.row_size(row)));
    (*this)(sparse.columns, row_sizes, sparse.indices, sparse.values);
    if (!loads_)
        return;
    sparse.offsets = {0};
    for (const std::uint32_t size : row_sizes)
        sparse.offsets.push_back(sparse.offsets.back() + size);
    insist(sparse.offsets.back() == sparse.entries() && sparse.values.size() == sparse.entries());
    for (std::size_t row = 0; row < sparse.rows(); ++row) {
        const auto columns = sparse.row_indices(row);
        insist(std::ranges::adjacent_find(columns, std::greater_equal{}) == columns.end() &&
               (columns.empty() || columns.back() < sparse.columns));
    }
}

} // namespace bgl_wcgcn::detail
