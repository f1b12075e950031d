// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_PARTS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_PARTS_HPP

#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <exception>
#include <string_view>
#include <vector>

namespace bgl_wcgcn::io::detail {

/// Cuts text at line ends into so many parts, or fewer.
inline std::vector<std::string_view> split_at_lines(std::string_view text, std::size_t count)
{
    std::vector<std::string_view> parts;
    for (std::size_t left = count; left > 1; --left) {
        const std::size_t end = text.find('\n', text.size() / left);
        if (end == std::string_view::npos)
            break;
        parts.push_back(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

/// The results of `parse(part)` for whole lines of `text`, a part for each thread that pays. The
/// earliest part's exception wins, so that a file's first fault is the one reported.
template <class Parse>
auto parse_in_parts(std::string_view text, unsigned threads, Parse parse)
{
    namespace engine = bgl_wcgcn::detail;
    const engine::engine_scope scope(threads);
    const std::size_t work = 2 * text.size();
    const std::vector<std::string_view> parts = split_at_lines(text, engine::threads_worth(work));

    std::vector<decltype(parse(text))> results(parts.size());
    std::vector<std::exception_ptr> faults(parts.size());
    engine::for_each_task(parts.size(), work, [&](std::size_t i) {
        // Text must give the same numbers as it does to the caller, however small they are.
        const engine::float_mode_scope callers(scope.callers_float_mode());
        try {
            results[i] = parse(parts[i]);
        } catch (...) {
            faults[i] = std::current_exception();
        }
    });
    for (const std::exception_ptr& fault : faults) {
        if (fault)
            std::rethrow_exception(fault);
    }
    return results;
}

} // namespace bgl_wcgcn::io::detail

#endif
