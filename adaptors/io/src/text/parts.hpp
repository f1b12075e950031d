// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_PARTS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_PARTS_HPP

#include <algorithm>
#include <future>
#include <string_view>
#include <thread>
#include <vector>

namespace bgl_wcgcn::io::detail {

/// Cuts text at line ends into a part for each thread, but none of much less than a mebibyte.
inline std::vector<std::string_view> split_at_lines(std::string_view text, unsigned threads)
{
    const std::size_t most = threads != 0 ? threads : std::thread::hardware_concurrency();
    std::vector<std::string_view> parts;
    for (std::size_t left = std::min(most, text.size() >> 20); left > 1; --left) {
        const std::size_t end = text.find('\n', text.size() / left);
        if (end == std::string_view::npos)
            break;
        parts.push_back(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

/// The results of `parse(part)`, each on its own thread. The earliest part's exception wins, so
/// that a file's first fault is the one reported, whatever the number of threads.
template <class Parse>
auto parse_parts(const std::vector<std::string_view>& parts, Parse parse)
{
    using result = decltype(parse(parts.front()));
    std::vector<std::future<result>> futures;
    futures.reserve(parts.size());
    for (const std::string_view part : parts)
        futures.push_back(
            std::async(futures.empty() ? std::launch::deferred : std::launch::async, parse, part));
    std::vector<result> results;
    results.reserve(parts.size());
    for (auto& future : futures)
        results.push_back(future.get());
    return results;
}

} // namespace bgl_wcgcn::io::detail

#endif
