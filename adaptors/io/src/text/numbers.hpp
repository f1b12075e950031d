// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_NUMBERS_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_NUMBERS_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/limits.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <algorithm>
#include <limits>

namespace bgl_wcgcn::io::detail {

inline bool fits_float(double value)
{
    return std::abs(value) <= std::numeric_limits<float>::max();
}

/// The weight written as `text`, whose `value` is empty if it is no number.
inline float checked_weight(const input_file& file, const char* position, std::string_view text,
                            std::optional<double> value)
{
    if (!value || *value < 0 || !fits_float(*value))
        file.fail_at(position, "the weight " + in_quotes(text) +
                                   (!value       ? " is not a finite number"
                                    : *value < 0 ? " is negative"
                                                 : " is above the limit of 3.4e38") +
                                   "; mend it, or pass --unweighted");
    return bgl_wcgcn::detail::as_weight(*value);
}

/// A count from a header, refused if the file is far too short to describe so many `things`.
inline std::size_t declared_size(const input_file& file, std::string_view word,
                                 const std::string& things, std::size_t unlisted)
{
    const auto size = to_number<std::uint64_t>(word);
    if (!size)
        file.fail_at(word.data(), "expected the number of " + things + ", not " + in_quotes(word));
    const std::size_t limit = std::min(unlisted + file.bytes.size(), limits::vertices);
    if (*size > limit)
        file.fail_at(word.data(), "the header declares " + std::string(word) + ' ' + things +
                                      ", above the limit of " + std::to_string(limit) +
                                      " for a file of this size; mend the header");
    return *size;
}

/// The position from 0 that `word` gives from 1, among `count` of some `thing`.
inline std::uint32_t checked_index(const input_file& file, std::string_view word, std::size_t count,
                                   const char* thing)
{
    const auto number = to_number<std::uint32_t>(word);
    if (!number || *number == 0 || *number > count)
        file.fail_at(word.data(), std::string("expected a ") + thing + " from 1 to " +
                                      std::to_string(count) + ", not " + in_quotes(word) +
                                      "; mend the line or the header");
    return *number - 1;
}

} // namespace bgl_wcgcn::io::detail

#endif
