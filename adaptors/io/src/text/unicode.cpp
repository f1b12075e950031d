// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/format_names.hpp>
#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/words.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>
#include <bgl_wcgcn/src/runtime/arrays.hpp>

#include <boost/locale/boundary.hpp>
#include <boost/locale/conversion.hpp>
#include <boost/locale/encoding.hpp>
#include <boost/locale/generator.hpp>
#include <boost/locale/utf.hpp>
#include <pugixml.hpp>

#include <algorithm>

namespace bgl_wcgcn::io {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

const std::locale& unicode_locale()
{
    static const std::locale locale = boost::locale::generator()("en_US.UTF-8");
    return locale;
}

bool is_ascii(std::string_view text)
{
    unsigned char bits = 0;
    for (const char c : text)
        bits |= static_cast<unsigned char>(c);
    return bits < 0x80;
}

bool is_utf8(std::string_view text)
{
    namespace utf = boost::locale::utf;
    for (auto next = text.begin(); next != text.end();) {
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end())))
            return false;
    }
    return true;
}

/// That which an XML declaration names. One that can be read as ASCII is not in UTF-16.
std::string declared_encoding(std::string_view bytes)
{
    pugi::xml_document start;
    if (const std::size_t end = bytes.substr(0, 256).find("?>");
        bytes.starts_with("<?xml") && end != std::string_view::npos)
        start.load_buffer(bytes.data(), end + 2, pugi::parse_declaration | pugi::parse_fragment,
                          pugi::encoding_utf8);
    const std::string name = start.first_child().attribute("encoding").as_string("UTF-8");
    return lower_case(name).starts_with("utf") ? "UTF-8" : name;
}

void convert_to_utf8(input_file& file, std::string encoding)
{
    namespace conv = boost::locale::conv;
    if (file.bytes.starts_with("\xff\xfe"))
        encoding = "UTF-16LE";
    else if (file.bytes.starts_with("\xfe\xff"))
        encoding = "UTF-16BE";
    try {
        if (encoding != "UTF-8" && !file.bytes.starts_with(byte_order_mark))
            file.bytes = conv::to_utf<char>(file.bytes, encoding, conv::stop);
    } catch (const std::runtime_error&) {
        file.fail("cannot be decoded as " + in_quotes(encoding) + "; save it as UTF-8");
    }
    if (file.bytes.starts_with(byte_order_mark))
        file.bytes.erase(0, byte_order_mark.size());
}

void unify_line_ends(std::string& text)
{
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos)
        return;
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text.resize(kept);
}

/// macOS stores an accent as a character of its own; the same id must match from either source.
void compose_accents(input_file& file)
{
    std::string whole;
    whole.reserve(file.bytes.size() + 1);
    for (std::string_view rest = file.bytes; !rest.empty(); whole += '\n') {
        std::string_view line = take_line(rest);
        if (line.starts_with(byte_order_mark)) // Files were joined here.
            line.remove_prefix(byte_order_mark.size());
        if (is_ascii(line) || is_utf8(line))
            whole += composed(line);
        else
            file.fail_at(line.data(), "the text is not UTF-8; save it as UTF-8, or name its "
                                      "encoding, as in --encoding windows-1252");
    }
    file.bytes = std::move(whole);
}

} // namespace

void decode_text(input_file& file, const std::string& encoding)
{
    if (const std::string_view format = format_of_magic(file.bytes); !format.empty())
        file.fail("is a " + std::string(format) +
                  " file, which is not read here; unpack it, or export it as CSV");
    convert_to_utf8(file, encoding == "UTF-8" ? declared_encoding(file.bytes) : encoding);
    const auto is_plain = [](char c) { return static_cast<signed char>(c) > 0 && c != '\r'; };
    if (bgl_wcgcn::detail::holds_for_all(file.bytes, is_plain))
        return;
    unify_line_ends(file.bytes);
    if (const std::size_t nul = file.bytes.find('\0'); nul != std::string::npos)
        file.fail_at(&file.bytes[nul], "a NUL byte, which text does not hold; save it as UTF-8");
    if (!is_ascii(file.bytes))
        compose_accents(file);
}

std::string fold_case(std::string_view text)
{
    if (is_ascii(text))
        return lower_case(text);
    return boost::locale::fold_case(text.data(), text.data() + text.size(), unicode_locale());
}

std::string fold_width(std::string_view text)
{
    if (is_ascii(text))
        return std::string(text);
    return boost::locale::normalize(text.data(), text.data() + text.size(),
                                    boost::locale::norm_nfkc, unicode_locale());
}

std::string composed(std::string_view text)
{
    if (is_ascii(text))
        return std::string(text);
    return boost::locale::normalize(text.data(), text.data() + text.size(), boost::locale::norm_nfc,
                                    unicode_locale());
}

void detail::for_each_word(std::span<const std::string_view> texts,
                           const std::function<void(std::size_t, std::string_view)>& visit)
{
    // Many texts go in one call, a line each, since a call costs more than a short text does.
    namespace boundary = boost::locale::boundary;
    for (std::size_t next = 0; next < texts.size();) {
        std::size_t current = next;
        std::string lines;
        for (; next < texts.size() && lines.size() < std::size_t{1} << 16; lines += '\n')
            std::ranges::replace_copy(fold_case(texts[next++]), std::back_inserter(lines), '\n',
                                      ' ');
        for (const auto& part : boundary::csegment_index(
                 boundary::word, lines.data(), lines.data() + lines.size(), unicode_locale())) {
            const std::string_view text(part.begin(), part.end());
            if ((part.rule() & boundary::word_any) != 0)
                visit(current, text);
            current += text.ends_with('\n') ? 1 : 0;
        }
    }
}

} // namespace bgl_wcgcn::io
