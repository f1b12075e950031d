// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_COMMUNITIES_HPP
#define BGL_WCGCN_COMMUNITIES_HPP

#include <cstddef>
#include <optional>
#include <utility>

namespace bgl_wcgcn {

template <class Seeds, class Namer>
struct partly_labelled;

/// What `continuing` returns. Either part may be a reference.
template <class Prior, class Former>
struct continued {
    Prior prior;
    Former former;
};

/// Asks `gcn_partition` to learn again from `prior`, but to keep the ids that the (vertex, label)
/// pairs of `former` give, and to move a vertex only on evidence. The result keeps temporaries, and
/// refers to other arguments.
template <class Prior, class Former>
continued<Prior, Former> continuing(Prior&& prior, Former&& former)
{
    return {std::forward<Prior>(prior), std::forward<Former>(former)};
}

/// Asks an algorithm to find communities that have no label. It stands where the seeds would.
struct communities {
    /// How many there are in all; without it, the graph decides.
    std::optional<std::size_t> count{};

    /// Without a count, higher gives more and smaller communities. It multiplies the graph's own
    /// scale.
    double resolution = 1;

    /// Keeps the communities that `seeds` label, and finds the rest. `name(i)` gives the label of
    /// the i-th largest of those, from 0. The result keeps temporary seeds, and refers to others.
    template <class Seeds, class Namer>
    partly_labelled<Seeds, Namer> including(Seeds&& seeds, Namer name) const
    {
        return {*this, std::forward<Seeds>(seeds), std::move(name)};
    }

    /// `continuing(*this, former)`. The labels are whole numbers, and new ones follow the highest.
    template <class Former>
    continued<communities, Former> continuing(Former&& former) const
    {
        return {*this, std::forward<Former>(former)};
    }
};

/// What `communities::including` returns. `Seeds` may be a reference.
template <class Seeds, class Namer>
struct partly_labelled {
    communities wanted;
    Seeds seeds;
    Namer name;
};

} // namespace bgl_wcgcn

#endif
