// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_ADAPTORS_DETAIL_COPY_FEATURES_HPP
#define BGL_WCGCN_ADAPTORS_DETAIL_COPY_FEATURES_HPP

#include <bgl_wcgcn/adaptors/detail/number_vertices.hpp>
#include <bgl_wcgcn/detail/errors.hpp>

#include <limits>
#include <optional>
#include <stdexcept>
#include <string>

namespace bgl_wcgcn::detail {

/// Reads the features of an attributed graph, a vertex at a time, whichever form they have.
template <class Net>
class feature_reader {
public:
    feature_reader(const Net& net, const vertex_numbering<typename Net::vertex>& numbering)
        : net_(net), numbering_(numbering)
    {
        if constexpr (is_matrix) {
            columns_ = net.feature_source.columns();
            check_matrix_fits(net.feature_source.vertices());
        } else {
            using boost::get;
            for (vertex_id id = 0; id < numbering.size() && columns_ == 0; ++id) {
                if (is_missing(id))
                    continue;
                const auto& row = get(net.feature_source, numbering.vertex(id));
                columns_ = static_cast<std::size_t>(std::distance(std::begin(row), std::end(row)));
            }
        }
        require(columns_ < none, "the number of features", static_cast<double>(columns_),
                "below 4,294,967,295");
    }

    std::size_t columns() const { return columns_; }

    template <class Visit>
    void for_each_entry(vertex_id id, Visit visit) const
    {
        using boost::get;
        if (is_missing(id))
            return;
        if constexpr (is_matrix) {
            net_.feature_source.for_each_entry(numbering_.index(id), visit);
        } else {
            const auto& row = get(net_.feature_source, numbering_.vertex(id));
            const auto length = std::distance(std::begin(row), std::end(row));
            if (std::cmp_not_equal(length, columns_))
                refuse("the number of features of " + numbering_.name(id),
                       static_cast<double>(length),
                       std::to_string(columns_) + ", or the vertex marked as missing");
            std::size_t column = 0;
            for (const auto& value : row)
                visit(column++, static_cast<double>(value));
        }
    }

private:
    static constexpr bool is_matrix = feature_matrix<decltype(Net::feature_source)>;

    bool is_missing([[maybe_unused]] vertex_id id) const
    {
        using boost::get;
        if constexpr (std::same_as<decltype(net_.missing_map), absent>)
            return false;
        else
            return get(net_.missing_map, numbering_.vertex(id));
    }

    // Spare rows are in order only where the indices show that vertices were hidden or removed.
    void check_matrix_fits(std::size_t rows) const
    {
        const std::size_t size = numbering_.size();
        const std::size_t needed =
            size == 0 ? 0 : numbering_.index(static_cast<vertex_id>(size - 1)) + 1;
        const bool is_whole = needed == size && size == num_vertices(net_.graph);
        if (rows < needed || (is_whole && rows != needed))
            throw std::invalid_argument("the features are for " + std::to_string(rows) +
                                        " vertices, but the graph's indices need " +
                                        std::to_string(needed) +
                                        ": is a vertex a row or a column?");
    }

    const Net& net_;
    const vertex_numbering<typename Net::vertex>& numbering_;
    std::size_t columns_ = 0;
};

/// The non-zero features, a row a vertex.
template <class Net>
sparse_matrix copy_features(const Net& net, const vertex_numbering<typename Net::vertex>& numbering)
{
    sparse_matrix features = empty_rows(numbering.size(), 0);
    if constexpr (!std::same_as<decltype(net.feature_source), absent>) {
        const feature_reader<Net> reader(net, numbering);
        features.columns = reader.columns();

        // Checking and counting come first, so that the copy is allocated once, at its size.
        std::uint64_t entries = 0;
        for (vertex_id id = 0; id < numbering.size(); ++id) {
            std::size_t first_free = 0;
            reader.for_each_entry(id, [&](std::size_t column, double value) {
                if (column < first_free || column >= features.columns)
                    refuse("a feature column of " + numbering.name(id), static_cast<double>(column),
                           "above the one before and below " + std::to_string(features.columns));
                first_free = column + 1;
                constexpr double largest = std::numeric_limits<float>::max();
                if (!(-largest <= value && value <= largest))
                    refuse("feature " + std::to_string(column) + " of " + numbering.name(id), value,
                           "finite as a float, or the vertex marked as missing");
                entries += static_cast<float>(value) != 0 ? 1 : 0;
            });
            features.offsets[id + 1] = entries;
        }
        allocate_entries(features);
        std::uint32_t* index = features.indices.data();
        float* stored = features.values.data();
        for (vertex_id id = 0; id < numbering.size(); ++id) {
            reader.for_each_entry(id, [&](std::size_t column, double value) {
                if (static_cast<float>(value) != 0) {
                    *index++ = static_cast<std::uint32_t>(column);
                    *stored++ = static_cast<float>(value);
                }
            });
        }
    }
    return features;
}

template <std::same_as<compact_matrix> Features>
compact_matrix as_compact(const Features& features, unsigned)
{
    return features;
}

template <class Features>
concept shared_features = requires(const Features& features) { as_compact(features, 1U); };

/// The caller's own numbers where the engine can read them as they lie, and otherwise a copy.
template <class Net>
compact_matrix share_features(const Net& net,
                              const vertex_numbering<typename Net::vertex>& numbering,
                              [[maybe_unused]] unsigned threads)
{
    if constexpr (std::same_as<decltype(net.missing_map), absent> &&
                  shared_features<decltype(net.feature_source)>) {
        const std::size_t size = numbering.size();
        if (size != 0 && feature_reader<Net>(net, numbering).columns() != 0 &&
            net.feature_source.vertices() == size) {
            if (std::optional<compact_matrix> shared = as_compact(net.feature_source, threads))
                return std::move(*shared);
        }
    }
    return copy_features(net, numbering); // It also names the value that is not finite.
}

} // namespace bgl_wcgcn::detail

#endif
