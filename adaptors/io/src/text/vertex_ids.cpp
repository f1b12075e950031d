// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/adaptors/io/vertex_ids.hpp>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace bgl_wcgcn::io {
namespace {

/// Length and text order the ids of equal value, and those too long for a double to tell apart.
auto numeric_key(std::string_view id)
{
    return std::tuple(to_number<double>(id), id.size(), id);
}

template <class Value>
void drop_repeats(std::vector<Value>& sorted)
{
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    sorted.shrink_to_fit();
}

} // namespace

vertex_ids::vertex_ids(std::vector<std::uint32_t> numbers) : numbers_(std::move(numbers))
{
    if (!std::ranges::is_sorted(numbers_))
        std::ranges::sort(numbers_);
    drop_repeats(numbers_);
}

vertex_ids::vertex_ids(std::vector<std::string> texts)
{
    if (std::ranges::all_of(texts, [](const auto& id) { return plain_number(id).has_value(); })) {
        std::vector<std::uint32_t> numbers(texts.size());
        std::ranges::transform(texts, numbers.begin(),
                               [](const auto& id) { return plain_number(id).value_or(0); });
        *this = vertex_ids(std::move(numbers));
        return;
    }
    numeric_texts_ = std::ranges::all_of(
        texts, [](const auto& id) { return to_number<double>(id).has_value(); });
    if (numeric_texts_) {
        std::vector<decltype(numeric_key(""))> keys(texts.size());
        std::ranges::transform(texts, keys.begin(), numeric_key);
        std::ranges::sort(keys);
        for (const auto& [value, length, id] : keys)
            texts_.emplace_back(id);
    } else {
        texts_ = std::move(texts);
        std::ranges::sort(texts_);
    }
    drop_repeats(texts_);
}

vertex_ids vertex_ids::counting(std::uint32_t first, std::size_t count)
{
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return vertex_ids(std::move(numbers));
}

std::string vertex_ids::operator[](std::size_t vertex) const
{
    return texts_.empty() ? std::to_string(numbers_[vertex]) : texts_[vertex];
}

std::optional<std::uint32_t> vertex_ids::find(std::uint32_t number) const
{
    if (numbers_.empty())
        return texts_.empty() ? std::nullopt : find(std::to_string(number));
    if (number < numbers_.front() || number > numbers_.back())
        return std::nullopt;
    if (numbers_.back() - numbers_.front() == numbers_.size() - 1)
        return number - numbers_.front();
    const auto found = std::ranges::lower_bound(numbers_, number);
    if (*found != number)
        return std::nullopt;
    return static_cast<std::uint32_t>(found - numbers_.begin());
}

std::optional<std::uint32_t> vertex_ids::find(std::string_view id) const
{
    if (texts_.empty()) {
        const auto number = plain_number(id);
        return number ? find(*number) : std::nullopt;
    }
    const auto found = numeric_texts_
                           ? std::ranges::lower_bound(texts_, numeric_key(id), {}, numeric_key)
                           : std::lower_bound(texts_.begin(), texts_.end(), id);
    if (found == texts_.end() || *found != id)
        return std::nullopt;
    return static_cast<std::uint32_t>(found - texts_.begin());
}

vertex_ids united(const vertex_ids& a, const vertex_ids& b)
{
    if (a.texts_.empty() && b.texts_.empty()) {
        std::vector<std::uint32_t> numbers;
        std::ranges::set_union(a.numbers_, b.numbers_, std::back_inserter(numbers));
        return vertex_ids(std::move(numbers));
    }
    std::vector<std::string> texts;
    texts.reserve(a.size() + b.size());
    for (const vertex_ids* ids : {&a, &b}) {
        for (std::size_t vertex = 0; vertex < ids->size(); ++vertex)
            texts.push_back((*ids)[vertex]);
    }
    return vertex_ids(std::move(texts));
}

} // namespace bgl_wcgcn::io
