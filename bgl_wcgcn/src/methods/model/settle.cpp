// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/methods/model/constants.hpp>
#include <bgl_wcgcn/src/methods/model/settle.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>

namespace bgl_wcgcn::detail {
namespace {

/// The open vertices go by their places in `open_`.
class settlement {
public:
    settlement(const classifier& fitted, const snapshot& graph, const std::vector<guess>& former,
               std::span<const vertex_id> newcomers)
        : fitted_(fitted), adjacency_(graph.adjacency), former_(former), known_(former.size()),
          place_(former.size(), none)
    {
        std::vector<bool> is_new(former.size());
        for (const vertex_id v : newcomers) {
            is_new[v] = true;
            former_[v] = {};
        }
        for (vertex_id v = 0; v < former.size(); ++v) {
            // The run saw the same edges and more, so only features can give a second opinion.
            if (is_new[v] ||
                (fitted.reader().feature_columns() != 0 && adjacency_.row_size(v) != 0 &&
                 former_[v].confidence < tuned::beyond_review)) {
                place_[v] = static_cast<std::uint32_t>(open_.size());
                open_.push_back(v);
            } else {
                known_[v] = former_[v];
            }
        }
        described_ = fitted.reader().describe(graph, open_);
        revisions_.resize(open_.size());
    }

    std::vector<guess> run() &&
    {
        revise(each_alone(open_.size()));
        // Where no other evidence has arrived, the former communities stand.
        std::vector<std::uint32_t> due;
        for (const vertex_id v : open_) {
            if (known_[v].community == none && former_[v].community != none) {
                known_[v] = former_[v];
                call_neighbours(v, due);
            }
        }
        revise(std::move(due));
        std::vector<guess> bounded = known_;
        for (std::uint32_t place = 0; place < open_.size(); ++place)
            bound_confidence(place, bounded);
        return bounded;
    }

private:
    void call_neighbours(vertex_id v, std::vector<std::uint32_t>& due) const
    {
        for (const vertex_id u : adjacency_.row_indices(v)) {
            if (place_[u] != none && revisions_[place_[u]] < tuned::most_revisions)
                due.push_back(place_[u]);
        }
    }

    void revise(std::vector<std::uint32_t> due)
    {
        constexpr std::size_t batch = 256;
        while (!due.empty()) {
            std::ranges::sort(due);
            due.erase(std::unique(due.begin(), due.end()), due.end());
            std::vector<guess> guesses(due.size());
            for_each_task(
                (due.size() + batch - 1) / batch, due.size() << 14, [&](std::size_t task) {
                    const std::size_t first = task * batch;
                    guess_at(std::span(due).subspan(first, std::min(batch, due.size() - first)),
                             std::span(guesses).subspan(first));
                });
            std::vector<std::uint32_t> next;
            for (std::size_t i = 0; i < due.size(); ++i) {
                const vertex_id v = open_[due[i]];
                ++revisions_[due[i]];
                if (guesses[i].community != none &&
                    std::exchange(known_[v], guesses[i]).community != guesses[i].community)
                    call_neighbours(v, next);
            }
            due = std::move(next);
        }
    }

    void guess_at(std::span<const std::uint32_t> places, std::span<guess> guesses) const
    {
        const surroundings& reader = fitted_.reader();
        std::vector<vertex_id> vertices;
        for (const std::uint32_t place : places)
            vertices.push_back(open_[place]);
        const neighbour_votes votes = reader.votes(adjacency_, known_, vertices);
        matrix probabilities = fitted_.probabilities(select_columns(described_, places), votes);
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (const auto [k, sure] = former_[vertices[i]]; k != none)
                probabilities(reader.slot_of(k), i) *= std::max(1.0F, sure / (1 - sure));
        }
        make_columns_shares(probabilities);
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (const std::uint32_t slot = argmax(column_of(probabilities, i));
                probabilities(slot, i) > 0)
                guesses[i] = {reader.community_in(slot, votes.other[i]), probabilities(slot, i)};
        }
    }

    /// A vertex that has only its neighbours to go by is wrong if all of them are.
    void bound_confidence(std::uint32_t place, std::vector<guess>& bounded) const
    {
        const vertex_id v = open_[place];
        if (fitted_.reader().has_features(column_of(described_, place)))
            return;
        float all_wrong = 1;
        for (const vertex_id u : adjacency_.row_indices(v))
            all_wrong *= known_[u].community == none ? 1 : 1 - known_[u].confidence;
        bounded[v].confidence = std::min(known_[v].confidence, 1 - all_wrong);
    }

    const classifier& fitted_;
    const sparse_matrix& adjacency_;
    std::vector<guess> former_;
    std::vector<guess> known_;
    std::vector<std::uint32_t> place_; ///< Of each vertex, or `none`.
    std::vector<vertex_id> open_;
    matrix described_;
    std::vector<unsigned> revisions_;
};

} // namespace

std::vector<guess> settle(const classifier& fitted, const snapshot& graph,
                          const std::vector<guess>& former, std::span<const vertex_id> newcomers)
{
    fitted.network(); // Fitted here, and not within a loop.
    return settlement(fitted, graph, former, newcomers).run();
}

} // namespace bgl_wcgcn::detail
