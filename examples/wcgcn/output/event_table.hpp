// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_EVENT_TABLE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_OUTPUT_EVENT_TABLE_HPP

#include <bgl_wcgcn/adaptors/io/table_writer.hpp>
#include <bgl_wcgcn/community_event.hpp>

#include <string>
#include <vector>

namespace wcgcn {

/// What --events writes, for found and for planted events alike.
class event_table {
public:
    explicit event_table(bgl_wcgcn::io::output_file& file) : table_(file)
    {
        table_.row({"time", "event", "before", "after"});
    }

    void add(const std::string& time, const bgl_wcgcn::community_event<std::string>& event)
    {
        table_.row({time, to_string(event.kind), joined(event.before), joined(event.after)});
    }

private:
    static std::string joined(const std::vector<std::string>& names)
    {
        std::string text;
        for (const std::string& name : names)
            text += (text.empty() ? "" : " + ") + name;
        return text;
    }

    bgl_wcgcn::io::table_writer table_;
};

/// The same event, with `name(community)` for each of its communities.
template <class Community, class Name>
bgl_wcgcn::community_event<std::string>
with_names(const bgl_wcgcn::community_event<Community>& event, Name name)
{
    bgl_wcgcn::community_event<std::string> named{event.kind};
    for (const Community& each : event.before)
        named.before.push_back(name(each));
    for (const Community& each : event.after)
        named.after.push_back(name(each));
    return named;
}

} // namespace wcgcn

#endif
