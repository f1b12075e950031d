// SPDX-License-Identifier: BSL-1.0

#ifndef BGL_WCGCN_BGL_WCGCN_HPP
#define BGL_WCGCN_BGL_WCGCN_HPP

// Every algorithm. Armadillo features also need <bgl_wcgcn/adaptors/armadillo.hpp>.

#include <bgl_wcgcn/algorithms/community_tracker.hpp>
#include <bgl_wcgcn/algorithms/decision_graph.hpp>
#include <bgl_wcgcn/algorithms/explain_community.hpp>
#include <bgl_wcgcn/algorithms/gcn_partition.hpp>
#include <bgl_wcgcn/algorithms/leiden_partition.hpp>
#include <bgl_wcgcn/algorithms/local_community.hpp>
#include <bgl_wcgcn/algorithms/modularity.hpp>
#include <bgl_wcgcn/algorithms/partition_metrics.hpp>
#include <bgl_wcgcn/algorithms/predict_communities.hpp>
#include <bgl_wcgcn/algorithms/select_centres.hpp>
#include <bgl_wcgcn/algorithms/slp_similarity.hpp>
#include <bgl_wcgcn/algorithms/structural_centrality.hpp>
#include <bgl_wcgcn/algorithms/suggest_labels.hpp>
#include <bgl_wcgcn/compact_matrix.hpp>
#include <bgl_wcgcn/memory_error.hpp>

#endif
