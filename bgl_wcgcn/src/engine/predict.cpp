// SPDX-License-Identifier: BSL-1.0

// The calls on a model.

#include <bgl_wcgcn/detail/errors.hpp>
#include <bgl_wcgcn/src/methods/model/constants.hpp>
#include <bgl_wcgcn/src/methods/model/settle.hpp>
#include <bgl_wcgcn/src/runtime/blas_seat.hpp>
#include <bgl_wcgcn/src/runtime/parallel.hpp>

#include <algorithm>
#include <stdexcept>

namespace bgl_wcgcn::detail {
namespace {

void check_features(const classifier& fitted, const snapshot& graph)
{
    const std::size_t wanted = fitted.reader().feature_columns();
    if (wanted != 0 && graph.vertices() != 0 && graph.features.columns() != wanted)
        refuse("the number of features", static_cast<double>(graph.features.columns()),
               "the model's " + std::to_string(wanted));
}

} // namespace

const classifier& model::get() const
{
    if (!fitted)
        throw std::invalid_argument(
            "there is no model: only a whole run of method::automatic with keep_model gives one");
    return *fitted;
}

std::size_t model::communities() const
{
    return get().reader().communities();
}

std::size_t model::feature_columns() const
{
    return get().reader().feature_columns();
}

void model::serialize(archive& stored, unsigned)
{
    const engine_scope scope(1);
    const blas_seat seat;
    if (stored.loads())
        fitted = std::make_shared<const classifier>(stored);
    else
        get().save(stored);
}

std::vector<guess> predict(const model& learned, const snapshot& graph,
                           const std::vector<guess>& known, std::span<const vertex_id> newcomers,
                           unsigned threads)
{
    const classifier& fitted = learned.get();
    check_features(fitted, graph);
    const engine_scope scope(threads);
    const blas_seat seat;
    return settle(fitted, graph, known, newcomers);
}

account account_for(const model& learned, const snapshot& graph, const std::vector<guess>& known,
                    std::span<const vertex_id> asked)
{
    const classifier& fitted = learned.get();
    const surroundings& reader = fitted.reader();
    check_features(fitted, graph);
    const engine_scope scope(1);
    const blas_seat seat;
    const matrix described = reader.describe(graph, asked);
    const neighbour_votes votes =
        reader.votes(graph.adjacency, settle(fitted, graph, known, asked.first(1)), asked);
    const matrix probabilities = fitted.probabilities(described, votes);
    const matrix inputs = reader.inputs(described, votes);
    const matrix codes = arma::normalise(fitted.network().codes(inputs));

    account given{.strengths = std::vector<float>(reader.communities()),
                  .likeness = arma::conv_to<std::vector<float>>::from(codes.t() * codes.col(0))};
    for (std::size_t slot = 0; slot < probabilities.n_rows; ++slot) {
        if (probabilities[slot] > 0)
            given.strengths[reader.community_in(slot, votes.other[0])] = probabilities[slot];
    }
    const community_id own = known[asked.front()].community;
    given.runner_up = strongest_but(given.strengths, own);
    if (own == none || given.runner_up == none)
        return given;

    given.features =
        reader.effects(graph, asked.front(),
                       fitted.weight_of_network(votes.voters[0]) *
                           fitted.network().gradient(inputs.col(0), reader.slot_of(own),
                                                     reader.slot_of(given.runner_up)));
    return given;
}

community_id strongest_but(std::vector<float> strengths, community_id left_out)
{
    if (left_out != none)
        strengths[left_out] = 0;
    return is_zero(strengths) ? none : argmax(strengths);
}

bool went_by_features(const std::vector<evidence_share>& evidence)
{
    return std::ranges::any_of(evidence, [](const evidence_share& each) {
        return each.source <= evidence_source::one_feature ||
               each.source == evidence_source::combinations;
    });
}

} // namespace bgl_wcgcn::detail
