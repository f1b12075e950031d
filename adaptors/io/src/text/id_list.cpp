// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <utility>

namespace bgl_wcgcn::io::detail {
namespace {

namespace engine = bgl_wcgcn::detail;

std::size_t work_on(std::span<const id_list> lists)
{
    return lists.size() * lists.front().codes.size() * 16;
}

/// The distinct plain numbers, by marking them unless they are spread too thinly for that.
vertex_ids plain_numbers_in(std::span<const id_list> lists)
{
    const auto for_each_number = [](const id_list& list, auto visit) {
        for (const std::uint32_t code : list.codes) {
            if (code < id_list::text_bit)
                visit(code);
        }
    };
    std::vector<vertex_ids> distinct(lists.size());
    engine::for_each_task(lists.size(), work_on(lists), [&](std::size_t i) {
        std::uint32_t largest = 0;
        for_each_number(lists[i],
                        [&](std::uint32_t number) { largest = std::max(largest, number); });
        std::vector<std::uint32_t> numbers;
        if (largest / 64 > lists[i].codes.size()) {
            for_each_number(lists[i], [&](std::uint32_t number) { numbers.push_back(number); });
        } else {
            std::vector<bool> seen(largest + 1);
            for_each_number(lists[i], [&](std::uint32_t number) { seen[number] = true; });
            for (std::uint32_t number = 0; number <= largest; ++number) {
                if (seen[number])
                    numbers.push_back(number);
            }
        }
        distinct[i] = vertex_ids(std::move(numbers));
    });
    for (std::size_t step = 1; step < distinct.size(); step *= 2) {
        engine::for_each_task(
            (distinct.size() + step - 1) / (2 * step), work_on(lists), [&](std::size_t pair) {
                distinct[2 * step * pair] =
                    united(distinct[2 * step * pair], distinct[2 * step * pair + step]);
            });
    }
    return std::move(distinct.front());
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
    engine::for_each_index(plain.size(), plain.size() * 32, [&](std::size_t i) {
        const std::uint32_t number = plain.numbers()[i];
        of_number[entry(number)] = ids.find(number).value_or(0);
    });

    engine::for_each_task(lists.size(), work_on(lists), [&](std::size_t i) {
        id_list& list = lists[i];
        std::vector<std::uint32_t> of_text;
        for (const std::string& text : list.pool.texts())
            of_text.push_back(ids.find(text).value_or(0));
        for (std::uint32_t& code : list.codes)
            code = code < id_list::text_bit ? of_number[entry(code)]
                                            : of_text[code - id_list::text_bit];
    });
    return ids;
}

} // namespace bgl_wcgcn::io::detail
