// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/input_file.hpp>
#include <bgl_wcgcn/adaptors/io/look_alikes.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/id_list.hpp>
#include <bgl_wcgcn/adaptors/io/text.hpp>

#include <algorithm>

namespace bgl_wcgcn::io {
namespace {

std::string loose_form(std::string_view name)
{
    std::string form = fold_case(fold_width(name));
    std::erase_if(form, is_blank);
    if (form.ends_with('.'))
        form.pop_back();
    constexpr double exact_below = 1e15;
    const double value = to_number<double>(form).value_or(exact_below);
    return std::abs(value) < exact_below && value == std::floor(value) ? fixed(value, 0) : form;
}

bool marks_a_gap_or_a_total(const std::string& id)
{
    const bool is_a_name = id == "Nan" || id == "Na";
    return (is_missing(id) && !is_a_name) || lower_case(id) == "total";
}

} // namespace

std::optional<std::string> doubt_about_spelling(const std::vector<std::string>& names,
                                                std::string_view things)
{
    detail::text_pool forms;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (const std::size_t first = forms.number(loose_form(names[i])); first != i)
            return in_quotes(names[first]) + " and " + in_quotes(names[i]) +
                   " look alike, but are read as two " + std::string(things) +
                   "; if they are one, write them the same";
    }
    return std::nullopt;
}

std::vector<std::string> doubts_about(const vertex_ids& ids)
{
    std::vector<std::string> names;
    std::vector<std::string> strays;
    for (std::size_t vertex = 0; ids.numbers().empty() && vertex < ids.size(); ++vertex) {
        if (!to_number<double>(names.emplace_back(ids[vertex])))
            strays.push_back(names.back());
    }
    constexpr std::size_t most_strays = 3;
    if (strays.size() > most_strays || 2 * strays.size() >= names.size())
        std::erase_if(strays, [](const std::string& id) { return !marks_a_gap_or_a_total(id); });

    std::vector<std::string> doubts;
    if (const auto doubt = doubt_about_spelling(names, "vertices"))
        doubts.push_back(*doubt);
    if (!strays.empty())
        doubts.push_back("unlike the other ids, but read as vertices: " + in_quotes(strays) +
                         "; remove any row that holds a gap, units or a total");
    return doubts;
}

} // namespace bgl_wcgcn::io
