// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_JSON_HPP
#define BGL_WCGCN_ADAPTORS_IO_SRC_TEXT_JSON_HPP

#include <bgl_wcgcn/adaptors/io/input_file.hpp>

#include <nlohmann/json.hpp>

namespace bgl_wcgcn::io::detail {

/// Python writes a gap as NaN, which JSON lacks.
inline std::string with_null_for_nan(std::string_view text)
{
    std::string mended;
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_nan = !is_quoted && text.substr(at).starts_with("NaN");
        const std::size_t more = is_nan ? 2 : text[at] == '\\' ? 1 : 0;
        is_quoted = is_quoted != (text[at] == '"');
        mended += is_nan ? "null" : text.substr(at, 1 + more);
        at += more;
    }
    return mended;
}

inline nlohmann::json parse_json(const input_file& file)
{
    try {
        return nlohmann::json::parse(with_null_for_nan(file.bytes));
    } catch (const nlohmann::json::parse_error& error) {
        file.fail_at(file.bytes.data() + std::min(error.byte, file.bytes.size()),
                     "not well-formed JSON, which has no Infinity and no comments; mend it, or "
                     "export it again");
    } catch (const nlohmann::json::out_of_range&) {
        file.fail("has a number that is too large; mend it");
    }
}

/// A string, number or truth value as a table would have it. Empty for anything else.
inline std::string plain_text(const nlohmann::json& value)
{
    if (value.is_string())
        return composed(value.get_ref<const std::string&>());
    return value.is_structured() || value.is_null() ? "" : value.dump();
}

} // namespace bgl_wcgcn::io::detail

#endif
