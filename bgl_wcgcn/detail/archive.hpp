// SPDX-License-Identifier: BSL-1.0

// What is stored, as a flat list of plain values. adaptors/io puts such a list in a file.

#ifndef BGL_WCGCN_DETAIL_ARCHIVE_HPP
#define BGL_WCGCN_DETAIL_ARCHIVE_HPP

#include <bgl_wcgcn/detail/config.hpp>
#include <bgl_wcgcn/sparse_matrix.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

namespace bgl_wcgcn::detail {

using stored_bytes = std::vector<std::uint8_t>;
using stored_value = std::variant<std::int64_t, double, std::string, stored_bytes>;

/// Saves or loads, so that one function describes a type for both. A class joins in as with
/// Boost.Serialization: by a member or a free `serialize` that applies `&` to its parts.
///
/// Loading throws `std::invalid_argument` for values that do not fit. Saving changes nothing.
class BGL_WCGCN_DECL archive {
public:
    archive() = default;
    explicit archive(std::vector<stored_value> values) : values_(std::move(values)), loads_(true) {}

    bool loads() const { return loads_; }
    const std::vector<stored_value>& values() const { return values_; }
    std::size_t values_left() const { return values_.size() - next_; }

    /// For what the code that uses a loaded value takes for granted.
    void insist(bool holds) const;

    template <class Value>
    archive& operator&(Value& value)
    {
        if constexpr (requires { value.serialize(*this, 0U); })
            value.serialize(*this, 0U);
        else if constexpr (requires { transfer(value); })
            transfer(value);
        else
            serialize(*this, value, 0U);
        return *this;
    }

    template <class... Values>
    void operator()(Values&... values)
    {
        (void)(*this & ... & values);
    }

    /// Saves a number of things that each take a value or more, or returns the one loaded.
    std::size_t count(std::size_t held);

private:
    void transfer(std::int64_t& value);
    void transfer(double& value);
    void transfer(std::string& value);
    void transfer(std::vector<float>& values);
    void transfer(std::vector<std::uint32_t>& values);
    void transfer(sparse_matrix& sparse);

    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void transfer(Number& value)
    {
        using widest = std::conditional_t<std::floating_point<Number>, double, std::int64_t>;
        auto wide = static_cast<widest>(value);
        transfer(wide);
        insist(static_cast<widest>(static_cast<Number>(wide)) == wide);
        if (loads_)
            value = static_cast<Number>(wide);
    }

    template <class Value>
    void transfer(std::vector<Value>& values)
    {
        const std::size_t size = count(values.size());
        if (loads_)
            values.clear();
        for (std::size_t i = 0; i < size; ++i) {
            Value value = loads_ ? Value() : Value(values[i]);
            *this& value;
            if (loads_)
                values.push_back(std::move(value));
        }
    }

    template <class Key, class Value>
    void transfer(std::map<Key, Value>& values)
    {
        std::vector<std::pair<Key, Value>> pairs(values.begin(), values.end());
        transfer(pairs);
        if (loads_)
            values = {pairs.begin(), pairs.end()};
        insist(values.size() == pairs.size());
    }

    template <class Value>
    void transfer(std::optional<Value>& value)
    {
        bool is_set = value.has_value();
        transfer(is_set);
        if (loads_)
            value = is_set ? std::optional<Value>(std::in_place) : std::nullopt;
        if (is_set)
            *this&* value;
    }

    template <class Tuple>
        requires requires { std::tuple_size<Tuple>::value; }
    void transfer(Tuple& parts)
    {
        std::apply(*this, parts);
    }

    template <class Value>
    void transfer_plain(Value& value);
    template <class Word>
    void transfer_words(std::vector<Word>& words);

    std::vector<stored_value> values_;
    std::size_t next_ = 0;
    bool loads_ = false;
};

} // namespace bgl_wcgcn::detail

#endif
