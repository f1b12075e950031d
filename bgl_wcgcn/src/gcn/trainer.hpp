// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_SRC_GCN_TRAINER_HPP
#define BGL_WCGCN_SRC_GCN_TRAINER_HPP

#include <bgl_wcgcn/options.hpp>
#include <bgl_wcgcn/src/gcn/receptive_field.hpp>
#include <bgl_wcgcn/src/numerics/memberships.hpp>
#include <bgl_wcgcn/src/runtime/monitor.hpp>
#include <bgl_wcgcn/src/runtime/random.hpp>

namespace bgl_wcgcn::detail {

/// Trains Eq. 2 on the labels' receptive field, and then applies it to the whole graph.
///
/// The embedding is the hidden layer. A vertex that the network says nothing of is undecided.
memberships train_gcn(const network_input& input, const labelling& labels,
                      const gcn_options& options, random_stream random, monitor& watch);

} // namespace bgl_wcgcn::detail

#endif
