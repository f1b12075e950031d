// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_ARGUMENTS_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_ARGUMENTS_HPP

#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <map>
#include <stdexcept>

namespace wcgcn {

namespace io = bgl_wcgcn::io;

/// A wrong call, as opposed to bad input: the program exits with 2.
class usage_error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Whether an option names a file, so that no output can overwrite an input.
enum class file_use { none, read, written };

struct option {
    std::string name;  ///< Without the dashes.
    std::string value; ///< What the help calls its value; empty for a switch.
    std::string help;
    file_use file = file_use::none;
    bool repeats = false;                           ///< It may be given several times.
    std::string replaces{};                         ///< The input that this output may also be.
    std::vector<std::string> formats{"csv", "tsv"}; ///< The extensions that an output can honour.
};

/// An output that is not just a table.
inline option output_option(std::string name, std::string help, std::vector<std::string> formats,
                            std::string replaces = {})
{
    return {std::move(name),   "FILE", std::move(help),
            file_use::written, false,  std::move(replaces),
            std::move(formats)};
}

struct option_group {
    std::string title;
    std::vector<option> options;
};

class session;

/// A sub-command, with all that its help and the man page say of it.
struct command {
    std::string name;
    std::string operand; ///< What the help calls its one input file; empty if it takes none.
    std::string summary;
    std::vector<std::string> examples;
    std::vector<option_group> groups;
    void (*run)(session&);

    std::vector<option> options() const;
};

/// What was given on the command line. Asking for a value of the wrong form is a `usage_error`.
class arguments {
public:
    arguments(const command& called, const std::vector<std::string>& words);

    const std::string& operand() const { return operand_; }
    const std::multimap<std::string, std::string>& given() const { return given_; }
    bool has(const std::string& name) const { return given_.contains(name); }

    std::string text(const std::string& name, const std::string& otherwise = {}) const;

    /// Each value of an option that repeats.
    std::vector<std::string> all(const std::string& name) const;

    /// The comma-separated items of a value; none if the option is absent.
    std::vector<std::string> list(const std::string& name) const;

    template <class Number>
    Number number(const std::string& name, Number otherwise) const
    {
        return has(name) ? to_number<Number>(name, text(name)) : otherwise;
    }

    template <class Number>
    std::vector<Number> numbers(const std::string& name) const
    {
        std::vector<Number> values;
        for (const std::string& item : list(name))
            values.push_back(to_number<Number>(name, item));
        return values;
    }

    /// The value that the option's word stands for.
    template <class Value>
    Value choice(const std::string& name, const std::map<std::string, Value>& values,
                 Value otherwise) const
    {
        if (!has(name))
            return otherwise;
        std::vector<std::string> words;
        for (const auto& [word, value] : values) {
            if (word == io::lower_case(text(name)))
                return value;
            words.push_back(word);
        }
        refuse(name, "one of " + io::in_quotes(words));
    }

    /// True for `--name`, false for `--no-name`.
    std::optional<bool> yes_or_no(const std::string& name) const;

    void needs(const std::string& name, const std::string& other) const;
    void at_most_one_of(const std::vector<std::string>& names) const;
    void exactly_one_of(const std::vector<std::string>& names) const;

    /// Throws "--name takes `wanted`, not 'value'".
    [[noreturn]] void refuse(const std::string& name, const std::string& wanted) const;

private:
    template <class Number>
    Number to_number(const std::string& name, const std::string& word) const
    {
        const auto value = io::to_number<Number>(word);
        if (!value)
            refuse(name, std::is_integral_v<Number> ? "a whole number from 0 up" : "a number");
        return *value;
    }

    std::string operand_;
    std::multimap<std::string, std::string> given_;
};

std::string help_text(const command& called);

} // namespace wcgcn

#endif
