// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_COMMUNITY_MODEL_HPP
#define BGL_WCGCN_COMMUNITY_MODEL_HPP

#include <bgl_wcgcn/detail/model.hpp>

#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace bgl_wcgcn {

/// What a run of the default method has learned, apart from its graph.
///
/// Copies share it, and any number of threads may use it at once. The other methods, and a stopped
/// run, give an empty one, whose use throws `std::invalid_argument`.
template <class Label>
class community_model {
public:
    static constexpr std::string_view stored_kind = "model";

    community_model() = default;

    community_model(detail::model learned, std::vector<Label> labels)
        : learned_(std::move(learned)), labels_(std::move(labels))
    {
    }

    /// For `io::load`.
    explicit community_model(detail::archive& stored)
    {
        stored(labels_, learned_);
        stored.insist(labels_.size() == learned_.communities());
    }

    /// For `io::save`.
    void save(detail::archive& stored) const
    {
        auto parts = std::pair(labels_, learned_);
        stored(parts);
    }

    explicit operator bool() const { return learned_.fitted != nullptr; }

    /// Those of the run's communities, in their order.
    const std::vector<Label>& labels() const { return labels_; }

    /// How many a graph must have; 0 if the model goes by the edges alone.
    std::size_t feature_columns() const { return learned_.feature_columns(); }

    /// The same model, with `name(label)` for each label. Those must be distinct.
    template <class Namer>
    auto renamed(Namer name) const
    {
        std::vector<std::decay_t<std::invoke_result_t<Namer&, const Label&>>> names;
        for (const Label& label : labels_)
            names.push_back(name(label));
        return community_model<typename decltype(names)::value_type>(learned_, std::move(names));
    }

    const detail::model& engine() const { return learned_; }

private:
    detail::model learned_;
    std::vector<Label> labels_;
};

} // namespace bgl_wcgcn

#endif
