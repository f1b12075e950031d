// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>

#include <algorithm>
#include <utility>

namespace bgl_wcgcn::io::detail {
namespace {

/// The distinct plain numbers, by marking them unless they are spread too thinly for that.
vertex_ids plain_numbers_in(std::span<const id_list> lists)
{
    std::size_t count = 0;
    std::uint32_t largest = 0;
    const auto for_each_number = [&](auto visit) {
        for (const id_list& list : lists) {
            for (const std::uint32_t code : list.codes) {
                if (code < id_list::text_bit)
                    visit(code);
            }
        }
    };
    for_each_number([&](std::uint32_t number) {
        ++count;
        largest = std::max(largest, number);
    });

    std::vector<std::uint32_t> numbers;
    if (largest / 64 > count) {
        for_each_number([&](std::uint32_t number) { numbers.push_back(number); });
    } else {
        std::vector<bool> seen(largest + 1);
        for_each_number([&](std::uint32_t number) { seen[number] = true; });
        for (std::uint32_t number = 0; number <= largest; ++number) {
            if (seen[number])
                numbers.push_back(number);
        }
    }
    return vertex_ids(std::move(numbers));
}

} // namespace

std::uint32_t text_pool::number(std::string_view text)
{
    if (2 * texts_.size() >= slots_.size())
        grow();
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
    for (std::size_t i = hash;; ++i) {
        slot& place = slots_[i & (slots_.size() - 1)];
        if (place.count == 0) {
            texts_.emplace_back(text);
            place = {hash, static_cast<std::uint32_t>(texts_.size())};
        }
        if (place.hash == hash && texts_[place.count - 1] == text)
            return place.count - 1;
    }
}

void text_pool::grow()
{
    const std::size_t size = std::max<std::size_t>(16, 2 * slots_.size());
    for (const slot& old : std::exchange(slots_, std::vector<slot>(size))) {
        if (old.count == 0)
            continue;
        std::size_t i = old.hash;
        while (slots_[i & (size - 1)].count != 0)
            ++i;
        slots_[i & (size - 1)] = old;
    }
}

vertex_ids number_vertices(std::span<id_list> lists)
{
    const vertex_ids plain = plain_numbers_in(lists);
    std::vector<std::string> texts;
    for (const id_list& list : lists)
        texts.insert(texts.end(), list.pool.texts().begin(), list.pool.texts().end());
    vertex_ids ids = united(plain, vertex_ids(std::move(texts)));

    // A table by value is several times faster than a search, where the numbers are dense enough.
    const bool dense = plain.size() != 0 && plain.numbers().back() / 16 < plain.size();
    const auto entry = [&](std::uint32_t number) {
        return dense ? number : plain.find(number).value_or(0);
    };
    std::vector<std::uint32_t> of_number(dense ? plain.numbers().back() + 1 : plain.size());
    for (const std::uint32_t number : plain.numbers())
        of_number[entry(number)] = ids.find(number).value_or(0);

    for (id_list& list : lists) {
        std::vector<std::uint32_t> of_text;
        for (const std::string& text : list.pool.texts())
            of_text.push_back(ids.find(text).value_or(0));
        for (std::uint32_t& code : list.codes)
            code = code < id_list::text_bit ? of_number[entry(code)]
                                            : of_text[code - id_list::text_bit];
    }
    return ids;
}

} // namespace bgl_wcgcn::io::detail
