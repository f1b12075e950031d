// SPDX-License-Identifier: BSL-1.0

#include "arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include <algorithm>
#include <sstream>

namespace wcgcn {
namespace {

namespace po = boost::program_options;

po::options_description describe_options(const command& called)
{
    constexpr unsigned line_length = 100;
    po::options_description all(line_length);
    for (const option_group& group : called.groups) {
        po::options_description described(group.title, line_length);
        for (const option& each : group.options) {
            if (each.value.empty())
                described.add_options()(each.name.c_str(), each.help.c_str());
            else
                described.add_options()(each.name.c_str(),
                                        po::value<std::string>()->value_name(each.value),
                                        each.help.c_str());
        }
        all.add(described);
    }
    return all;
}

std::string dashed(const std::vector<std::string>& names)
{
    std::string text;
    for (const std::string& name : names)
        text += (text.empty() ? "--" : &name == &names.back() ? " or --" : ", --") + name;
    return text;
}

} // namespace

std::vector<option> command::options() const
{
    std::vector<option> all;
    for (const option_group& group : groups)
        all.insert(all.end(), group.options.begin(), group.options.end());
    return all;
}

arguments::arguments(const command& called, const std::vector<std::string>& words)
{
    const po::options_description known = describe_options(called);
    // An abbreviation that works today would break when an option is added.
    constexpr int style =
        po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    std::vector<po::option> parsed;
    try {
        parsed = po::command_line_parser(words).options(known).style(style).run().options;
    } catch (const po::error& error) {
        throw usage_error(error.what());
    }
    const std::vector<option> options = called.options();
    for (const po::option& each : parsed) {
        const std::string value = each.value.empty() ? "" : each.value.front();
        if (each.string_key.empty()) {
            if (called.operand.empty() || !operand_.empty())
                throw usage_error(io::in_quotes(value) + " is one argument too many");
            operand_ = value;
        } else if (!each.value.empty() && (value.empty() || value.starts_with("--"))) {
            throw usage_error("--" + each.string_key + " needs a value");
        } else if (has(each.string_key) &&
                   !std::ranges::find(options, each.string_key, &option::name)->repeats) {
            throw usage_error("--" + each.string_key + " is given twice");
        } else {
            given_.emplace(each.string_key, value);
        }
    }
    if (!called.operand.empty() && operand_.empty())
        throw usage_error("the " + called.operand + " file is missing");
}

std::string arguments::text(const std::string& name, const std::string& otherwise) const
{
    return has(name) ? given_.lower_bound(name)->second : otherwise;
}

std::vector<std::string> arguments::all(const std::string& name) const
{
    std::vector<std::string> values;
    for (auto [next, last] = given_.equal_range(name); next != last; ++next)
        values.push_back(next->second);
    return values;
}

std::vector<std::string> arguments::list(const std::string& name) const
{
    std::vector<std::string> items;
    std::istringstream value(text(name));
    for (std::string item; std::getline(value, item, ',');)
        items.emplace_back(io::trimmed(item));
    return items;
}

std::optional<bool> arguments::yes_or_no(const std::string& name) const
{
    at_most_one_of({name, "no-" + name});
    return has(name) || has("no-" + name) ? std::optional(has(name)) : std::nullopt;
}

void arguments::needs(const std::string& name, const std::string& other) const
{
    if (has(name) && !has(other))
        throw usage_error("--" + name + " needs --" + other);
}

void arguments::at_most_one_of(const std::vector<std::string>& names) const
{
    if (std::ranges::count_if(names, [&](const auto& name) { return has(name); }) > 1)
        throw usage_error("give only one of " + dashed(names));
}

void arguments::exactly_one_of(const std::vector<std::string>& names) const
{
    at_most_one_of(names);
    if (std::ranges::none_of(names, [&](const auto& name) { return has(name); }))
        throw usage_error("give " + dashed(names));
}

void arguments::refuse(const std::string& name, const std::string& wanted) const
{
    throw usage_error("--" + name + " takes " + wanted + ", not " + io::in_quotes(text(name)));
}

std::string help_text(const command& called)
{
    std::ostringstream text;
    text << "Usage: wcgcn " << called.name << ' ' << called.operand
         << (called.operand.empty() ? "" : " ") << "[OPTIONS]\n"
         << called.summary << ".\n\nExamples:\n";
    for (const std::string& example : called.examples)
        text << "  " << example << '\n';
    text << describe_options(called);
    return text.str();
}

} // namespace wcgcn
