// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_TRACK_STATE_HPP
#define BGL_WCGCN_EXAMPLES_WCGCN_COMMANDS_TRACK_STATE_HPP

#include "input/track_input.hpp"

#include <bgl_wcgcn/algorithms/community_tracker.hpp>

#include <variant>

namespace wcgcn {

/// What --save-state keeps.
struct track_state {
    using unlabelled = bgl_wcgcn::community_tracker<std::string>;
    using labelled = bgl_wcgcn::community_tracker<std::string, std::size_t>;

    static constexpr std::string_view stored_kind = "state of wcgcn track";

    reading_so_far reading{};
    std::map<std::string, std::string> settings{}; ///< The options that a later run may not change.
    std::variant<std::monostate, unlabelled, labelled> tracker{};

    track_state() = default;

    template <class Archive>
        requires requires(Archive& stored) { stored.loads(); }
    explicit track_state(Archive& stored)
    {
        stored(reading, settings);
        if (reading.label_names.empty())
            tracker.emplace<unlabelled>(stored);
        else
            tracker.emplace<labelled>(stored);
    }

    template <class Archive>
    void save(Archive& stored) const
    {
        auto notes = std::pair(reading, settings);
        stored(notes);
        if (reading.label_names.empty())
            std::get<unlabelled>(tracker).save(stored);
        else
            std::get<labelled>(tracker).save(stored);
    }
};

} // namespace wcgcn

#endif
