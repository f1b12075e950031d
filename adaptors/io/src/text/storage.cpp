// SPDX-License-Identifier: BSL-1.0

// A stored file is two MessagePack values: one flat array of the mark, the format's version, the
// kind and the archive's values; and then the CRC-32 of that array's bytes, as a uint 32.

#include <bgl_wcgcn/adaptors/io/storage.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <boost/endian/conversion.hpp>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace bgl_wcgcn::io::detail {
namespace {

using bgl_wcgcn::detail::stored_bytes;
using bgl_wcgcn::detail::stored_value;

constexpr std::string_view stored_mark = "bgl_wcgcn";
constexpr std::int64_t stored_version = 1;
constexpr std::size_t checksum_bytes = 5;

std::string checksum_of(std::string_view bytes)
{
    std::array<unsigned char, checksum_bytes> sum{0xce};
    boost::endian::store_big_u32(
        &sum[1], crc32_z(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()));
    return {sum.begin(), sum.end()};
}

/// Takes one array of plain values. Nothing can nest, so no file can exhaust the stack.
struct flat_array final : nlohmann::json_sax<nlohmann::json> {
    std::vector<stored_value> values;
    bool is_open = false;

    template <class Value>
    bool take(Value value)
    {
        values.emplace_back(std::move(value));
        return is_open;
    }

    bool number_integer(number_integer_t value) override { return take(value); }
    bool number_unsigned(number_unsigned_t value) override
    {
        return take(static_cast<std::int64_t>(value));
    }
    bool number_float(number_float_t value, const string_t&) override { return take(value); }
    bool string(string_t& value) override { return take(std::move(value)); }
    bool binary(binary_t& value) override { return take(stored_bytes(std::move(value))); }
    bool start_array(std::size_t) override { return !std::exchange(is_open, true); }
    bool end_array() override { return true; }

    bool null() override { return false; }
    bool boolean(bool) override { return false; }
    bool start_object(std::size_t) override { return false; }
    bool key(string_t&) override { return false; }
    bool end_object() override { return false; }
    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override
    {
        return false;
    }
};

} // namespace

std::string pack(std::string_view kind, const archive& stored)
{
    nlohmann::json all{stored_mark, stored_version, kind};
    for (const stored_value& value : stored.values()) {
        std::visit(
            [&]<class Value>(const Value& plain) {
                if constexpr (std::same_as<Value, stored_bytes>)
                    all.push_back(nlohmann::json::binary(plain));
                else
                    all.push_back(plain);
            },
            value);
    }
    std::string bytes;
    nlohmann::json::to_msgpack(all, bytes);
    return bytes + checksum_of(bytes);
}

archive unpack(std::string_view kind, const input_file& file)
{
    const std::string_view body(file.bytes.data(),
                                std::max(file.bytes.size(), checksum_bytes) - checksum_bytes);
    if (file.bytes.substr(0, 16).find(stored_mark) == std::string::npos)
        file.fail("is not a saved " + std::string(kind) + "; name a file that was saved as one");
    flat_array read;
    const bool is_whole =
        nlohmann::json::sax_parse(body, &read, nlohmann::json::input_format_t::msgpack);
    std::vector<stored_value>& values = read.values;

    const auto* version = values.size() < 2 ? nullptr : std::get_if<std::int64_t>(&values[1]);
    if (version != nullptr && *version > stored_version)
        file.fail("has format version " + std::to_string(*version) +
                  ", and this release reads up to " + std::to_string(stored_version) +
                  "; use a newer release");
    if (!is_whole || version == nullptr || *version < 1 || values.size() < 3 ||
        !std::holds_alternative<std::string>(values[2]) || !file.bytes.ends_with(checksum_of(body)))
        file.fail("is cut short or altered; copy or save it again");
    if (const auto& held = std::get<std::string>(values[2]); held != kind)
        file.fail("holds a " + in_quotes(held) + ", not a " + in_quotes(kind));
    values.erase(values.begin(), values.begin() + 3);
    return archive(std::move(values));
}

} // namespace bgl_wcgcn::io::detail
